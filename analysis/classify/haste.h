#pragma once

#include <vector>

#include "analysis/classify/belief.h"

namespace ludus::inline analysis {

// A choice made faster than this was hardly looked at.
constexpr std::int64_t hasty_ms = 1000;

// Moves that follow one another, nearly all too fast to have been thought about.
struct HastyRun {
  std::size_t first = 0;  // indices of the moves, from the first to one past the last
  std::size_t end = 0;
};

// Only runs that last to the end of a play count, since many pupils hurry early in a game and think
// near its end.
std::vector<HastyRun> hasty_runs(const Observations& moves);

// Of the moves that were timed and not forced.
std::optional<double> median_think_ms(const Observations& moves);

}  // namespace ludus::inline analysis
