#pragma once

// The counts that stand behind each thing that is said of a pupil.

#include <optional>
#include <span>

#include "analysis/classify/belief.h"

namespace ludus::inline analysis {

// A chance is a turn at which a rule picks some of the legal moves but not all.
struct Count {
  int hits = 0;
  int chances = 0;

  void add(bool is_hit) {
    hits += is_hit ? 1 : 0;
    ++chances;
  }
  bool is_below(double share) const { return hits < share * chances; }
};

using SomeMoves = std::span<const Observation* const>;

// False where a move would win at once, since nearly everyone takes that whatever else they know,
// and where the strategy `beside` picks some moves.
bool is_open(const Evidence& evidence, std::optional<std::size_t> beside = {});

// These three count open turns only.
Count count_strategy(SomeMoves moves, std::size_t strategy, std::optional<std::size_t> beside = {});
// A degree picks the moves that it makes at least half as likely as its first choice.
Count count_degree(SomeMoves moves, std::size_t degree);
// A liking picks the moves that it scores above zero.
Count count_liking(SomeMoves moves, std::size_t column);

// Only the turns at which it picks other moves than the rung below.
Count count_rung(SomeMoves moves, std::size_t rung, std::optional<std::size_t> below);

Count count_wins_taken(SomeMoves moves);

}  // namespace ludus::inline analysis
