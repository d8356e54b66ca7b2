#include <algorithm>

#include "engine/games/board/dots_and_boxes/dots_and_boxes.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::dots_and_boxes {

std::vector<DotsAndBoxes::Feature> DotsAndBoxes::features() const {
  // Of the two boxes beside the line, how many have this many sides before it is drawn.
  const auto boxes_with = [this](int sides) {
    return [this, sides](const Choice& choice) {
      return std::ranges::count(lattice.lines[choice.move].boxes, sides, [&](int box) {
        return lattice.sides_drawn(choice.position().drawn, box);
      });
    };
  };
  std::vector<Feature> features = {
      {{"boxes_won", "how many boxes it completes"}, boxes_with(3)},
      {{"third_sides", "to how many boxes it gives a third side",
        said_by_value({"", msg("draws a box's third side")})},
       boxes_with(2)},
      {{"is_across", "1 for a line across, 0 for one down",
        said_by_value({msg("draws a line down"), msg("draws a line across")})},
       [this](const Choice& choice) { return lattice.lines[choice.move].is_across; }},
      {{"on_edge", "1 for a line on the edge of the board, else 0",
        said_by_value({msg("draws away from the edge"), msg("draws on the edge")})},
       [this](const Choice& choice) { return lattice.lines[choice.move].boxes[1] == outside; }},
      {{"lines_left", "the lines not yet drawn, this one too"},
       [](const Choice& choice) { return choice.position().lines_left; }}};
  add_grid_place(features, "the line's upper or left dot", [this](int line) {
    return GridPlace{lattice.lines[line].column, lattice.lines[line].row};
  });
  return features;
}

}  // namespace ludus::inline engine::dots_and_boxes
