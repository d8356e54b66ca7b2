#include "engine/games/board/cube_noughts/cube.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::cube_noughts {

std::vector<Cube::Feature> Cube::features() const {
  std::vector<Feature> features = {
      {{"blocks", "1 if the other player needed it to complete a line, else 0",
        said_if_true(msg("blocks the other player's line"))},
       [](const Choice& choice) {
         return board::has(gaps(choice.position().theirs, choice.position().mine, 3), choice.move);
       }},
      {{"threats", "with how many next moves the pupil could then complete a line"},
       [](const Choice& choice) {
         const Position after = play(choice.position(), choice.move);
         return board::count(gaps(after.theirs, after.mine, 3));
       }},
      {{"outer_faces", "how many of the cube's faces the cell lies on",
        said_by_value({msg("plays in the middle of the cube"), msg("plays in the middle of a face"),
                       msg("plays on an edge of the cube"), msg("plays in a corner of the cube")})},
       [](const Choice& choice) {
         int faces = 0;
         for (const int shift : {0, 2, 4}) faces += (choice.move >> shift & 3) % 3 == 0 ? 1 : 0;
         return faces;
       }}};
  add_with_last_moves(
      features,
      {"layer", "the layer, from 1 at the top", said_with_number("plays in layer {number}")},
      [](int cell) { return cell / 16 + 1; });
  add_grid_place(features, "the cell taken",
                 [](int cell) { return GridPlace{cell % 4, cell / 4 % 4}; });
  return features;
}

}  // namespace ludus::inline engine::cube_noughts
