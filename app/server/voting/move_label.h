#pragma once

#include <string>

#include "engine/core/game.h"
#include "protocols/model/phrases.h"

namespace ludus::server {

// A legal move in the board's own words, which tell nothing of what it would reveal.
std::string move_label(const Play& play, const std::string& move, const Phrases& phrases);

}  // namespace ludus::server
