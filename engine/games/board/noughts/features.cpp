#include <algorithm>

#include "engine/games/board/noughts/noughts.h"
#include "engine/games/last_move.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::noughts {

std::vector<Noughts::Feature> Noughts::line_features() {
  const auto own = [](const Choice& choice) { return choice.position().of(choice.turn.viewer); };
  const auto other = [](const Choice& choice) {
    return choice.position().of(other_player(choice.turn.viewer));
  };
  return {{{"blocks", "1 if the other player needed it to complete a line, else 0",
            said_if_true(msg("takes what the other player needs"))},
           [=](const Choice& choice) {
             return (threats(other(choice), own(choice)) & bit(choice.move)) != 0;
           }},
          {{"threats", "with how many next moves the pupil could then complete a line"},
           [=](const Choice& choice) {
             return std::popcount(threats(own(choice) | bit(choice.move), other(choice)));
           }},
          {{"open_lines", "the lines through it in which the other player has nothing"},
           [=](const Choice& choice) {
             return std::ranges::count_if(lines, [&](Cells line) {
               return (line & bit(choice.move)) != 0 && (line & other(choice)) == 0;
             });
           }}};
}

std::vector<Noughts::Feature> Noughts::features() const {
  std::vector<Feature> features = line_features();
  features.push_back(
      {{"kind", "0 for a side, 1 for a corner, 2 for the centre",
        said_by_value({msg("plays in the middle of a side"), msg("plays in a corner"),
                       msg("plays in the centre")})},
       [](const Choice& choice) { return choice.move == 4 ? 2 : 1 - choice.move % 2; }});
  add_grid_place(features, "the square taken",
                 [](int cell) { return GridPlace{cell % 3, cell / 3}; });
  return features;
}

}  // namespace ludus::inline engine::noughts
