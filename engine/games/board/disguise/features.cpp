#include "engine/games/board/disguise/disguise.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::disguise {

std::vector<Disguise::Feature> Disguise::features() const {
  std::vector<Feature> features = line_features();
  features.push_back(
      {{"is_lowest", "1 for the lowest number that is left, else 0",
        said_if_true(words_.takes_first)},
       [](const Choice& choice) { return choice.move == choice.turn.legal.front(); }});
  add_with_last_moves(features,
                      {"move", "the number taken, as in the notation",
                       [this](int number) { return msg("takes {piece}", words_.name(number)); }},
                      [](int cell) { return magic_square[cell]; });
  return features;
}

}  // namespace ludus::inline engine::disguise
