#pragma once

#include <string>
#include <vector>

#include "engine/core/game.h"

namespace ludus::inline engine {

// A computer player: `random`, `fallible`, `perfect`, or the id of one of the game's strategies.
struct Opponent {
  std::string name = "fallible";
  // How often `fallible` plays a best move. The rest of the time it follows one of the game's
  // fallible_habits, or plays at random.
  double rate = 0;

  std::string choose_move(const Play& play, Random& random) const;
};

// Throws an Error that lists the choices if the game has no such opponent. `others` are those that
// the caller provides.
void check_opponent(const Game& game, const std::string& name,
                    const std::vector<std::string>& others = {});

// Follows a strategy, but plays at random where it is silent and with probability `slip`.
std::string follow_strategy(const Play& play, std::size_t strategy, double slip, Random& random);

}  // namespace ludus::inline engine
