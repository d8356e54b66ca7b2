#pragma once

// Other versions of a game, for a pupil who is to play on after the lesson's own plays.

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/game.h"

namespace ludus::inline engine {

struct Version {
  std::string game;
  std::string options;
  Message name;  // pupils see it, so it gives nothing away
};

// These never give the game as it is.

// One in which the whole pattern is easier to see.
std::optional<Version> smaller_version(const Game& game);
// One that tells understanding from remembering. Asked again of that one, it gives the next.
std::optional<Version> further_version(const Game& game);
// The one that a strategy's next question asks for, if it names one.
std::optional<Version> version_asked_for(const Game& game, std::string_view strategy);

}  // namespace ludus::inline engine
