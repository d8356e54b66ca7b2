#pragma once

// Every message of Ludus, as xgettext found them in the source when this was built.

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game.h"

namespace ludus {

// The text of ludus.pot.
std::string_view message_template();

// The patterns of all that a game can show to a pupil, whatever its options. There may be a few
// besides, from files that it shares with other games.
std::vector<std::string> patterns_shown_by(const Game& game);

}  // namespace ludus
