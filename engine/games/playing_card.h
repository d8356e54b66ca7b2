#pragma once

#include <string>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// A green table that fills the board.
void draw_card_table(Drawing& drawing);

// A card with nothing on it. A marked card has a thick yellow edge.
void draw_blank_card(Drawing& drawing, const std::string& id, Box box, bool marked);

// A card of diamonds, from 1 to 9.
void draw_playing_card(Drawing& drawing, const std::string& id, Box box, int number, bool marked);

}  // namespace ludus::inline engine
