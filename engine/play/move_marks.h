#pragma once

// Draws a move that has not been made, in any game, from the targets that would make it.

#include <string>
#include <string_view>

#include "engine/core/game.h"

namespace ludus::inline engine {

// A tick in green, or a cross in purple.
enum class MoveSign { tick, cross };

// `scene` is of `play`, as the player to move sees it with this style and draft. A move that is
// typed or painted leaves the scene as it is.
void mark_move(Scene& scene, const Play& play, const std::string& move, MoveSign sign,
               SceneStyle style = {}, std::string_view draft = {});

}  // namespace ludus::inline engine
