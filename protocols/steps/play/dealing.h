#pragma once

#include "protocols/sitting/event.h"
#include "protocols/steps/play/play_step.h"

namespace ludus::inline protocols {

// Draws a play's options, and gives each seat its player.
PlayStart deal_play(const PlayStep& step, int plays_begun, int seats, Random& random);

}  // namespace ludus::inline protocols
