#pragma once

#include "engine/games/board/sprouts/walls.h"

namespace ludus::inline engine::sprouts {

// Pulls a curve short and smooth, like elastic, while keeping it well away from the walls. Its ends
// stay put, and no part of it passes through a wall.
Curve relaxed(Curve curve, const Walls& walls);

}  // namespace ludus::inline engine::sprouts
