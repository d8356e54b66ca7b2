#include "engine/games/move_features.h"
#include "engine/games/take_away/enades/enades.h"

namespace ludus::inline engine::enades {

std::vector<Enades::Feature> Enades::features() const {
  std::vector<Feature> features = {
      {{"number", "the number before the move"},
       [](const Choice& choice) { return choice.position().number; }},
      {{"number_after", "the number that is left"},
       [](const Choice& choice) { return choice.position().number - choice.move; }},
      {{"last_digit", "the last digit of the number that is left",
        said_with_number("leaves a number that ends in {number}")},
       [](const Choice& choice) { return (choice.position().number - choice.move) % 10; }},
      {{"base", "2, 3 or 5: what the move is a power of; 1 for 1",
        said_by_value({"", "", msg("subtracts a power of 2"), msg("subtracts a power of 3"), "",
                       msg("subtracts a power of 5")})},
       [](const Choice& choice) {
         for (const int base : bases) {
           if (choice.move % base == 0) return base;
         }
         return 1;
       }}};
  add_with_last_moves(features,
                      {"move", "the number subtracted", said_with_number("subtracts {number}")},
                      [](int power) { return power; });
  return features;
}

}  // namespace ludus::inline engine::enades
