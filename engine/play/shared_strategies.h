#pragma once

#include <vector>

#include "engine/core/rules.h"

namespace ludus::inline engine {

namespace strategy_text {
StrategyInfo random();
StrategyInfo finish();
StrategyInfo look_ahead(int earlier_moves);
StrategyInfo optimal();
StrategyInfo best_known();
}  // namespace strategy_text

// Plays a win that needs at most `earlier_moves` moves before the winning one, and is silent
// further from the end.
template <class Turn>
auto look_ahead_moves(const Turn& turn, int earlier_moves) {
  auto seen = turn.finishing;
  if (!seen.empty()) return seen;
  for (std::size_t i = 0; i < turn.legal.size(); ++i) {
    const Value& value = turn.values[i];
    const bool in_sight = value.plies_to_end > 0 && value.plies_to_end <= 2 * earlier_moves + 2;
    if (value.worth > 0 && in_sight) seen.listed.push_back(turn.legal[i]);
  }
  return seen;
}

// A habit that gives way when the game can be won at once.
template <class Habit>
auto finish_or(Habit habit) {
  return
      [habit](const auto& turn) { return turn.finishing.empty() ? habit(turn) : turn.finishing; };
}

// Takes the place of `optimal` in a game that is too large to solve at its usual size.
template <class G>
typename G::Strategy best_known_strategy() {
  return {strategy_text::best_known(), [](const typename G::Turn& turn) { return turn.best; }};
}

// The library that a game gets without asking: `random` and `optimal`; `finish` in a contest; and
// `last-1` and `last-2` where that contest has no chance in it.
template <class G>
std::vector<typename G::Strategy> shared_strategies(Unit unit, int players) {
  using Turn = typename G::Turn;
  std::vector<typename G::Strategy> shared;
  shared.push_back({strategy_text::random(), [](const Turn&) { return typename G::Moves{}; }});
  const bool has_no_chance = unit == Unit::outcome || unit == Unit::boxes || unit == Unit::beads;
  if (players > 1 && (has_no_chance || unit == Unit::win_chance)) {
    shared.push_back({strategy_text::finish(), [](const Turn& turn) { return turn.finishing; }});
  }
  for (int moves = 1; moves <= 2 && players > 1 && has_no_chance; ++moves) {
    shared.push_back({strategy_text::look_ahead(moves),
                      [moves](const Turn& turn) { return look_ahead_moves(turn, moves); }});
  }
  shared.push_back({strategy_text::optimal(), [](const Turn& turn) { return turn.best; }});
  return shared;
}

}  // namespace ludus::inline engine
