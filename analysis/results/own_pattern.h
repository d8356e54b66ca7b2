#pragma once

#include <functional>
#include <vector>

#include "analysis/replay/replay.h"

namespace ludus::inline analysis {

// Something that a pupil does far more often than chance would: "adds 5".
struct OwnPattern {
  Message words;
  Count count;
};

// Puts a habit that is not in the library into words, by the game's features. It looks only at the
// turns that `knowledge` leaves open, and gives the plainest pattern first. There may be none.
std::vector<OwnPattern> own_patterns(
    SomeMoves moves, std::optional<std::size_t> knowledge,
    const std::function<const GradedPlay&(const Observation&)>& play_of);

}  // namespace ludus::inline analysis
