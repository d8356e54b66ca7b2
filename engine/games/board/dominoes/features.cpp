#include "engine/games/board/dominoes/dominoes.h"
#include "engine/games/board/piece_features.h"

namespace ludus::inline engine::dominoes {

std::vector<Placing::Feature> Placing::features() const {
  std::vector<Feature> features =
      board::piece_features<Feature>(rows, cols, [](Cells move) { return move; });
  features.push_back({{"is_upright", "1 if the piece lies in one column, else 0",
                       said_if_true(msg("stands the piece upright"))},
                      [](const Choice& choice) { return (choice.move & choice.move >> 1) == 0; }});
  features.push_back(
      {{"replies", "how many moves it leaves the other player"}, [this](const Choice& choice) {
         return board::count_places(stencils_, choice.position().free & ~choice.move);
       }});
  return features;
}

}  // namespace ludus::inline engine::dominoes
