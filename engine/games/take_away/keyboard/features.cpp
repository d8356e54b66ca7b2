#include "engine/games/move_features.h"
#include "engine/games/take_away/keyboard/keyboard.h"

namespace ludus::inline engine::keyboard {

std::vector<Keyboard::Feature> Keyboard::features() const {
  std::vector<Feature> features = {
      {{"number", "the number before the move"},
       [](const Choice& choice) { return choice.position().number; }},
      {{"number_after", "the number that is left"},
       [](const Choice& choice) { return choice.position().number - choice.move; }},
      {{"is_largest", "1 for the largest key allowed, else 0",
        said_if_true(msg("presses the largest key allowed"))},
       [](const Choice& choice) { return choice.move == choice.turn.legal.back(); }},
      {{"key_row", "the key's row, from 1 at the top",
        said_by_value({"", msg("presses a key of the top row"),
                       msg("presses a key of the middle row"),
                       msg("presses a key of the bottom row")})},
       [](const Choice& choice) { return row_of(choice.move) + 1; }}};
  add_with_last_moves(features, {"move", "the key pressed", said_with_number("presses {number}")},
                      [](int key) { return key; });
  return features;
}

}  // namespace ludus::inline engine::keyboard
