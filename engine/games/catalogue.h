#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/core/game.h"

namespace ludus::inline engine {

const std::vector<GameEntry>& catalogue();

// These throw an Error that says what was probably meant.
const GameEntry& find_game(std::string_view id);
// Games are remembered. One keeps any large table in engine/solve/remembered.h, and not in itself,
// since a step may draw new options for every play. Safe from any thread.
std::shared_ptr<const Game> open_game(std::string_view id, std::string_view options = {});

}  // namespace ludus::inline engine
