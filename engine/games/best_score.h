#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/core/value.h"

namespace ludus::inline engine {

// The best score wins, and a tie for it is a draw.
inline Outcome best_score_wins(std::vector<double> scores, bool low_is_better = false) {
  const auto best =
      low_is_better ? std::ranges::min_element(scores) : std::ranges::max_element(scores);
  const bool is_tied = std::ranges::count(scores, *best) > 1;
  const int winner = is_tied ? 0 : static_cast<int>(best - scores.begin()) + 1;
  return {winner, std::move(scores), low_is_better};
}

}  // namespace ludus::inline engine
