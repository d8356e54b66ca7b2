#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game.h"

namespace ludus::inline protocols {

struct Setting;
class Formula;

// A strategy that a researcher has defined over a game's features.
struct OwnStrategy {
  std::string game;
  StrategyInfo info;
  std::string plays;
  std::shared_ptr<const Formula> formula;

  // The rows of Play::features() that it would play. Any thread may call this.
  std::vector<std::size_t> rows_in(const MoveTable& features) const;
  // All that can alter a result, one part a line.
  std::string definition() const;
};

using OwnStrategies = std::vector<OwnStrategy>;

// Adds the [[strategy]] tables of a protocol, or of a file of nothing else. One that is there
// already is passed over.
void add_own_strategies(const Setting& root, OwnStrategies& strategies);

}  // namespace ludus::inline protocols
