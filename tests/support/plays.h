#pragma once

#include <memory>
#include <set>
#include <string>

#include "engine/core/game.h"

namespace ludus::testing {

using MoveTexts = std::set<std::string>;

std::unique_ptr<Play> play_after(const std::string& game, const std::string& options = "",
                                 const std::string& moves = "");
// The message for options that the game must refuse.
std::string refusal(const std::string& game, const std::string& options);
MoveTexts best_moves(const Play& play);
// Empty where the strategy is silent, or would make any move.
MoveTexts strategy_moves(const Play& play, const std::string& strategy);
MoveTexts chosen_by(const std::string& strategy, const std::string& game,
                    const std::string& options, const std::string& moves);
// For making a game's own type.
Options options_for(const std::string& game, const std::string& options = "");

}  // namespace ludus::testing
