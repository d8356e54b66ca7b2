#include "engine/games/board/sprouts/sprouts.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::sprouts {

std::vector<Sprouts::Feature> Sprouts::features() const {
  std::vector<Feature> features = {
      {{"is_loop", "1 for a line from a dot to itself, else 0",
        said_by_value({msg("joins two different dots"), msg("draws a loop from a dot to itself")})},
       [](const Choice& choice) { return dot_of(choice.move.from) == dot_of(choice.move.to); }},
      {{"uses_newest", "1 if it ends at the dot that the last move made, else 0",
        said_if_true(msg("draws to the newest dot"))},
       [](const Choice& choice) {
         return choice.position().plies > 0 &&
                dot_of(choice.move.to) + 1 == choice.position().dot_count;
       }},
      {{"splits_region", "1 if it cuts a region in two, else 0",
        said_if_true(msg("closes off a new space"))},
       [](const Choice& choice) {
         const Position& position = choice.position();
         return position.slots[position.index_of(choice.move.from)].boundary ==
                position.slots[position.index_of(choice.move.to)].boundary;
       }},
      {{"lines_drawn", "the lines drawn before it"},
       [](const Choice& choice) { return choice.position().plies; }}};
  add_with_last_moves(features, {"first_dot", "the earlier of its dots, from 1 for a"},
                      [](const Move& move) { return dot_of(move.from) + 1; });
  add_with_last_moves(features, {"second_dot", "the later of its dots"},
                      [](const Move& move) { return dot_of(move.to) + 1; });
  return features;
}

}  // namespace ludus::inline engine::sprouts
