#pragma once

#include "analysis/classify/library.h"
#include "protocols/model/game_choice.h"
#include "protocols/sitting/event.h"

namespace ludus::inline analysis {

// Stopping as soon as there is a verdict would overstate it, so probes go on to this probability.
constexpr double probes_stop_at = 0.99;

// Chooses, from positions met in random play, the one whose answer is expected to say most about
// which strategy this pupil uses; or none, if the step's events so far have shown enough.
std::optional<ProbePosition> adaptive_probe(const GameChoice& game, const Library& library,
                                            std::span<const Event> step_events, Random& random);

}  // namespace ludus::inline analysis
