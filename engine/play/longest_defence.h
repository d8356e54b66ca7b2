#pragma once

#include <string>

#include "engine/core/game.h"

namespace ludus::inline engine {

struct Defence {
  std::string move;
  // False where all moves last as long. Also false where the end was too far off to count, and the
  // move is then one whose end is out of sight.
  bool is_longest = false;
};

// The move that puts off defeat for longest, where the judge has proved that every move loses.
Defence longest_defence(const Play& play, Random& random);

}  // namespace ludus::inline engine
