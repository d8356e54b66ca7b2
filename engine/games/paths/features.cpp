#include <algorithm>

#include "engine/games/move_features.h"
#include "engine/games/paths/walk.h"

namespace ludus::inline engine::paths {

std::vector<Walk::Feature> Walk::features() const {
  const auto across = [this](Move move) { return board.places[move.place].box.centre().x; };
  std::vector<Feature> features = {
      {{"ways_on", "how many moves it leaves the other player"},
       [this](const Choice& choice) {
         std::vector<Move> replies;
         list_moves(play(choice.position(), choice.move), replies);
         return replies.size();
       }},
      {{"ways_to_left", "how many of the legal moves lead further to the left",
        said_by_value({msg("takes the way furthest to the left")})},
       [=](const Choice& choice) {
         return std::ranges::count_if(
             choice.turn.legal, [&](Move other) { return across(other) < across(choice.move); });
       }},
      {{"ways_to_right", "how many lead further to the right",
        said_by_value({msg("takes the way furthest to the right")})},
       [=](const Choice& choice) {
         return std::ranges::count_if(
             choice.turn.legal, [&](Move other) { return across(other) > across(choice.move); });
       }}};
  add_with_last_moves(
      features,
      {"step", "1 left, 2 right, 3 up, 4 down, 5 up and left, 6 up and right; else 0",
       said_by_value({"", msg("goes left"), msg("goes right"), msg("goes up"), msg("goes down"),
                      msg("goes up and to the left"), msg("goes up and to the right")})},
      [](Move move) { return static_cast<int>(move.step); });
  add_grid_place(features, "the place reached", [this](Move move) {
    return GridPlace{board.places[move.place].column, board.places[move.place].row};
  });
  return features;
}

}  // namespace ludus::inline engine::paths
