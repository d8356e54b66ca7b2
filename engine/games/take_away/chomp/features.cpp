#include "engine/games/move_features.h"
#include "engine/games/take_away/chomp/chomp.h"

namespace ludus::inline engine::chomp {

std::vector<Chomp::Feature> Chomp::features() const {
  std::vector<Feature> features = {
      {{"eaten", "the squares eaten",
        said_with_number("eats {squares, plural, one {# square} other {# squares}} at a time")},
       [this](const Choice& choice) { return squares_eaten(choice.position(), choice.move); }},
      {{"squares", "the squares left before the move"},
       [](const Choice& choice) { return squares_left(choice.position()); }},
      {{"width", "the length of the poison's row before the move"},
       [](const Choice& choice) { return choice.position().lengths[0]; }},
      {{"height", "the length of the poison's column before the move"},
       [](const Choice& choice) { return choice.turn.legal.back().row + 1; }},
      {{"whole_lines", "1 if it eats whole rows or whole columns, else 0",
        said_if_true(msg("eats whole rows or whole columns"))},
       [](const Choice& choice) { return choice.move.column == 0 || choice.move.row == 0; }}};
  add_grid_place(features, "the square bitten",
                 [](Bite bite) { return GridPlace{bite.column, bite.row}; });
  return features;
}

}  // namespace ludus::inline engine::chomp
