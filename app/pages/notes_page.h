#pragma once

#include <string>

#include "engine/core/game.h"

namespace ludus::pages {

// A game's notes for the teacher, then a sheet for pupils with its rules and board: HTML to print.
std::string notes_page(const Game& game);

}  // namespace ludus::pages
