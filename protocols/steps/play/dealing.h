#pragma once

#include "protocols/sitting/step_state.h"
#include "protocols/steps/play/play_step.h"

namespace ludus::inline protocols {

// The events that begin a play: its options, each seat's player, and any moves that set it up.
std::vector<Event> deal_play(const PlayStep& step, int plays_begun, int seats,
                             const StepContext& context);

}  // namespace ludus::inline protocols
