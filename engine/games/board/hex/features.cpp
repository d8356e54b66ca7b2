#include "engine/games/board/hex/hex.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::hex {

template <class Cells>
std::vector<typename Hex<Cells>::Feature> features_of(const Grid<Cells>& grid) {
  using Choice = typename Hex<Cells>::Choice;
  const auto touching = [&grid](const Choice& choice, int side) {
    return count(grid.spread(cell_of<Cells>(choice.move)) & choice.position().stones[side]);
  };
  std::vector<typename Hex<Cells>::Feature> features = {
      {{"player", "1 if the pupil joins top to bottom, 2 if left to right"},
       [](const Choice& choice) { return choice.turn.viewer; }},
      {{"own_neighbours", "how many of the pupil's stones it touches",
        said_by_value({msg("plays apart from their own stones"),
                       msg("plays next to one of their own stones")})},
       [=](const Choice& choice) { return touching(choice, choice.position().side()); }},
      {{"opponent_neighbours", "how many of the other player's it touches",
        said_by_value({msg("plays apart from the other player's stones")})},
       [=](const Choice& choice) { return touching(choice, 1 - choice.position().side()); }},
      {{"beside_last", "1 if it touches the other player's last stone, else 0",
        said_if_true(msg("plays next to the other player's last stone"))},
       [&grid](const Choice& choice) {
         return (grid.spread(cell_of<Cells>(choice.move)) &
                 cell_of<Cells>(choice.turn.their_last_move())) != 0;
       }}};
  add_grid_place(features, "the cell taken", [](int move) {
    return move == swap_move<Cells> ? GridPlace{}
                                    : GridPlace{move % stride<Cells>, move / stride<Cells>};
  });
  return features;
}

template std::vector<Hex<SmallCells>::Feature> features_of(const Grid<SmallCells>&);
template std::vector<Hex<LargeCells>::Feature> features_of(const Grid<LargeCells>&);

}  // namespace ludus::inline engine::hex
