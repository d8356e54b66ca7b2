#include "engine/games/board/fox_and_geese/fox_and_geese.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::fox_and_geese {

std::vector<FoxAndGeese::Feature> FoxAndGeese::features() const {
  std::vector<Feature> features = {
      {{"is_fox", "1 if the pupil has the fox, else 0"},
       [](const Choice& choice) { return choice.turn.viewer == fox_player; }},
      {{"goes_right", "1 for a step to the right, 0 for one to the left",
        said_by_value({msg("steps to the left"), msg("steps to the right")})},
       [](const Choice& choice) { return choice.move.to % 8 > choice.move.from % 8; }},
      {{"from_row", "the row that the piece leaves, from 1"},
       [](const Choice& choice) { return choice.move.from / 8 + 1; }},
      {{"from_fox", "the steps from the square reached to where the fox stood"},
       [](const Choice& choice) { return steps_between(choice.move.to, choice.position().fox); }},
      {{"same_piece", "1 if the pupil's last move was with this goose too, else 0",
        said_if_true(msg("moves the same goose as last time"))},
       [](const Choice& choice) {
         const auto last = choice.turn.my_last_move();
         return choice.turn.viewer != fox_player && last && last->to == choice.move.from;
       }}};
  add_grid_place(features, "the square reached",
                 [](Move move) { return GridPlace{move.to % 8, move.to / 8}; });
  return features;
}

}  // namespace ludus::inline engine::fox_and_geese
