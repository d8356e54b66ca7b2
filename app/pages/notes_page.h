#pragma once

#include <string>

#include "engine/core/game.h"
#include "engine/language/language.h"

namespace ludus::pages {

// A game's notes for the teacher, then a sheet for pupils with its rules and board: HTML to print.
std::string notes_page(const Game& game, const Language& language = {});

}  // namespace ludus::pages
