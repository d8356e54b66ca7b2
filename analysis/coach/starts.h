#pragma once

// How a play or a probe should begin, for the pupil who is being watched. See Coach.

#include "analysis/coach/watcher.h"

namespace ludus::inline analysis {

// Those whose positions are most worth setting, on the whole.
std::string pick_options(const GameChoice& game, Watcher& watcher, Random& random);
std::optional<ProbePosition> pick_ending(const GameChoice& game, Watcher& watcher, bool adapts,
                                         Random& random);
// The position whose answer should say most about the pupil's strategy.
std::optional<ProbePosition> pick_probe(const GameChoice& game, Watcher& watcher, Random& random);

}  // namespace ludus::inline analysis
