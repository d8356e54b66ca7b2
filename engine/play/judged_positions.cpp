#include "engine/play/judged_positions.h"

namespace ludus::inline engine {

std::vector<Value> JudgedPositions::find_or(std::uint64_t key,
                                            const std::function<std::vector<Value>()>& judge) {
  constexpr std::size_t most_values = 500'000;
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
  }
  // Unlocked, so that one pupil's search does not hold up another's.
  std::vector<Value> found = judge();
  const std::lock_guard lock(mutex_);
  if ((count_ += found.size()) > most_values) {
    values_.clear();
    count_ = found.size();
  }
  values_.emplace(key, found);
  return found;
}

}  // namespace ludus::inline engine
