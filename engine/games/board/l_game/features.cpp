#include "engine/games/board/l_game/l_game.h"
#include "engine/games/board/piece_features.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::l_game {

std::vector<LGame::Feature> LGame::features() const {
  std::vector<Feature> features =
      board::piece_features<Feature>(4, 4, [](const Move& move) { return board::Cells{move.ell}; });
  // An L cannot keep off the edge of so small a board.
  std::erase_if(features, [](const Feature& feature) { return feature.info.name == "on_edge"; });
  features.push_back(
      {{"central", "how many of the four central squares the L covers",
        said_with_number("covers {number} of the four central squares")},
       [](const Choice& choice) { return board::count(choice.move.ell & central_cells); }});
  features.push_back(
      {{"moves_neutral", "1 if a round piece moves too, else 0",
        said_by_value({msg("leaves the round pieces where they are"), msg("moves a round piece")})},
       [](const Choice& choice) { return choice.move.neutral_from != 0; }});
  features.push_back(
      {{"replies", "how many places the other L then has"},
       [this](const Choice& choice) { return place_count(play(choice.position(), choice.move)); }});
  return features;
}

}  // namespace ludus::inline engine::l_game
