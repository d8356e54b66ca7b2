#pragma once

#include <vector>

#include "analysis/classify/library.h"

namespace ludus::inline analysis {

// How a position sets a library's strategies apart, whoever the pupil is.
struct StrategyContrast {
  // Moves that all the strategies treat alike.
  struct Group {
    std::vector<double> shares;  // of each strategy's moves, and last of all legal moves
    bool wins = false;
  };

  std::vector<Group> groups;
  std::vector<bool> speaks;  // for each strategy
  bool has_win_at_once = false;
  // The lowest level of knowledge that finds a win here, if there is one to find.
  std::optional<Level> won_from;
  // Of any one move. It is kept where the moves are few enough to forecast each in full.
  std::optional<Evidence> evidence;

  // For the player to move, who `can_win` by force or not.
  static StrategyContrast of(const Play& play, const Library& library, bool can_win);
  std::size_t bytes() const;
};

}  // namespace ludus::inline analysis
