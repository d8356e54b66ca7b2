#pragma once

#include "engine/games/board/polyomino.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::board {

// The features of putting a piece on a grid. `cells_of` gives the cells that a move covers, if any.
template <class Feature, class CellsOf>
std::vector<Feature> piece_features(int rows, int cols, CellsOf cells_of) {
  const Cells edge = rectangle(rows, cols) &
                     ~(rectangle(rows - 1, cols - 1) & ~rectangle(1, cols) & ~rectangle(rows, 1));
  std::vector<Feature> features = {
      {{"on_edge", "1 if the piece touches the edge of the board, else 0",
        said_if_true(msg("plays against the edge"))},
       [=](const auto& choice) { return (cells_of(choice.move) & edge) != 0; }},
      {{"from_middle",
        "the sum of its squares' squared distances from the middle, in half squares"},
       [=](const auto& choice) {
         return distance_from_middle(cells_of(choice.move), rows, cols);
       }}};
  add_grid_place(features, "its first square in reading order", [=](const auto& move) {
    const Cells cells = cells_of(move);
    return cells == 0 ? GridPlace{} : GridPlace{lowest(cells) % 8, lowest(cells) / 8};
  });
  return features;
}

}  // namespace ludus::inline engine::board
