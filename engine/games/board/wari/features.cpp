#include <algorithm>

#include "engine/games/board/wari/wari.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::wari {

std::vector<Wari::Feature> Wari::features() const {
  std::vector<Feature> features = {
      {{"beads", "how many beads are sown", said_with_number("sows a cup that holds {number}")},
       [](const Choice& choice) { return choice.position().cups[choice.move]; }},
      {{"captured", "how many beads the sowing wins"},
       [this](const Choice& choice) { return captured_by(choice.position(), choice.move); }},
      {{"is_fullest", "1 if no cup that may be sown holds more, else 0",
        said_if_true(msg("sows the fullest cup"))},
       [](const Choice& choice) {
         const auto& beads = choice.position().cups;
         return std::ranges::none_of(choice.turn.legal,
                                     [&](int cup) { return beads[cup] > beads[choice.move]; });
       }},
      {{"lead", "the pupil's beads won less the other player's, before the move"},
       [](const Choice& choice) { return choice.position().lead(); }}};
  add_with_last_moves(features,
                      {"cup", "which of the player's cups, from 1 in the order of sowing",
                       said_with_number("sows cup {number} from their left")},
                      [this](int cup) { return cup % cups + 1; });
  return features;
}

}  // namespace ludus::inline engine::wari
