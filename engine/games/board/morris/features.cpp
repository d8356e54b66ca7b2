#include "engine/games/board/morris/morris.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::morris {

std::vector<Morris::Feature> Morris::features() const {
  const auto men_of = [](const Choice& choice, bool own) {
    return choice.position().men[own ? choice.position().side : 1 - choice.position().side];
  };
  std::vector<Feature> features = {
      {{"is_placing", "1 if a new man is put on the board, else 0"},
       [](const Choice& choice) { return choice.move.from == nowhere; }},
      {{"makes_mill", "1 if it makes a mill, else 0", said_if_true(msg("makes a mill"))},
       [](const Choice& choice) { return choice.move.removed != nowhere; }},
      {{"blocks", "1 if it lands in a line where the other player has two, else 0",
        said_if_true(msg("blocks a line where the other player has two"))},
       [=, this](const Choice& choice) {
         return board::has(plan.third_points(men_of(choice, false)), choice.move.to);
       }},
      {{"lines_meeting", "how many lines leave the point reached",
        said_with_number("goes to a point where {number} lines meet")},
       [this](const Choice& choice) { return board::count(plan.neighbours[choice.move.to]); }},
      {{"own_neighbours", "how many of the pupil's other men are next to that point",
        said_by_value(
            {msg("plays apart from their own men"), msg("plays next to one of their own men")})},
       [=, this](const Choice& choice) {
         return board::count(plan.neighbours[choice.move.to] & men_of(choice, true) &
                             ~at(choice.move.from));
       }}};
  add_grid_place(features, "the point reached", [this](Move move) {
    return GridPlace{plan.places[move.to].column, plan.places[move.to].row};
  });
  return features;
}

}  // namespace ludus::inline engine::morris
