#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/game.h"

namespace ludus::inline analysis {

// A pupil must read each clue of a search, so a probe has no more than this for each player.
constexpr int most_clues_in_probe = 8;

// Moves such as a person might have made. A probe is set before one of them, so the last move
// itself is never shown. Partly good play reaches endings that random play seldom does.
// They stop at `longest`, or by default where a probe would be too long to take in.
std::vector<std::string> plausible_history(const Game& game, bool partly_good, Random& random,
                                           std::optional<int> longest = {});

}  // namespace ludus::inline analysis
