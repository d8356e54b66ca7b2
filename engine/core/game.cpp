#include "engine/core/game.h"

namespace ludus::inline engine {

std::vector<std::string> Game::rules() const {
  const std::vector<Message> messages = rule_messages();
  return {messages.begin(), messages.end()};
}

std::optional<std::size_t> Game::find_strategy(std::string_view id) const {
  for (std::size_t index = 0; index < strategies().size(); ++index) {
    if (strategies()[index].id == id) return index;
  }
  return std::nullopt;
}

std::vector<std::string> Game::strategy_ids() const {
  std::vector<std::string> ids;
  for (const StrategyInfo& strategy : strategies()) ids.push_back(strategy.id);
  return ids;
}

}  // namespace ludus::inline engine
