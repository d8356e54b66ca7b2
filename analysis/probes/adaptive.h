#pragma once

#include "analysis/classify/library.h"
#include "protocols/sitting/conductor.h"

namespace ludus::inline analysis {

// Stopping as soon as there is a verdict would overstate it, so probes go on to this probability.
constexpr double probes_stop_at = 0.99;

// Chooses, from positions met in random play, the one whose answer is expected to say most about
// which strategy this pupil uses. With no lists, each game's whole library is used.
ProbeChooser adaptive_probes(StrategyLists lists = {}, OwnStrategies own = {});

}  // namespace ludus::inline analysis
