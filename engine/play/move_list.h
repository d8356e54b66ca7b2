#pragma once

#include <string>
#include <vector>

#include "engine/core/game.h"

namespace ludus::inline engine {

struct ListedMove {
  int player = 0;
  std::string text;
  int written_index = -1;  // -1 for a move that the writer left out
};

// Plays moves as a person wrote them down, and returns them in their one spelling. A forced move
// just before a chance move, such as a turn's first roll, may be left out. An Error says which
// move is illegal.
std::vector<ListedMove> apply_written_moves(Play& play, const std::vector<std::string>& written);

// The first player, other than chance, who has a move.
int first_player(const Game& game);

}  // namespace ludus::inline engine
