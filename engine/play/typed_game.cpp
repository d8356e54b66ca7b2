#include "engine/play/typed_game.h"

#include <algorithm>

namespace ludus::inline engine {

std::vector<std::size_t> library_order(const std::vector<StrategyInfo>& strategies) {
  const auto place = [&](std::size_t index) -> std::string_view {
    if (strategies[index].id == "best-known") return "optimal";
    return strategies[index].id;
  };
  std::vector<std::size_t> order;
  for (std::size_t index = 0; index < strategies.size(); ++index) {
    const auto same =
        std::ranges::find_if(order, [&](std::size_t kept) { return place(kept) == place(index); });
    if (same == order.end()) {
      order.push_back(index);
    } else {
      *same = index;
    }
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    return std::pair(strategies[index].level, place(index) == "optimal");
  });
  return order;
}

}  // namespace ludus::inline engine
