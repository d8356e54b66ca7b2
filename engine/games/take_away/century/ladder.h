#pragma once

#include "engine/games/take_away/century/century.h"

namespace ludus::inline engine::century {

// The lowest safe total that a strategy knows, if it knows some but not all: 89 for `last-1`.
std::optional<int> lowest_rung(const Century& game, std::string_view strategy);

}  // namespace ludus::inline engine::century
