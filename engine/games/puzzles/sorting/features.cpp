#include "engine/games/move_features.h"
#include "engine/games/puzzles/sorting/sorting.h"

namespace ludus::inline engine::sorting {

std::vector<Sorting::Feature> Sorting::features() const {
  return {
      {{"left", "the left place of the two, from 1 for a",
        said_by_value({"", msg("moves the card at the left end")})},
       [](const Choice& choice) { return choice.move.left + 1; }},
      {{"right", "the right place"}, [](const Choice& choice) { return choice.move.right + 1; }},
      {{"left_card", "the card in the left place before the move"},
       [](const Choice& choice) { return choice.position().cards[choice.move.left] + 1; }},
      {{"right_card", "the card in the right place"},
       [](const Choice& choice) { return choice.position().cards[choice.move.right] + 1; }},
      {{"out_of_order", "1 if the left card is the larger, else 0",
        said_if_true(msg("picks two cards that are out of order"))},
       [](const Choice& choice) {
         return choice.position().cards[choice.move.left] >
                choice.position().cards[choice.move.right];
       }},
      {{"home_gain", "how many more cards are in their own places after it",
        said_by_value({"", msg("gets one more card into its own place")})},
       [this](const Choice& choice) {
         const Row& before = choice.position().cards;
         const Row moved = after(before, choice.move);
         int gain = 0;
         for (int place = 0; place < count; ++place)
           gain += (moved[place] == place) - (before[place] == place);
         return gain;
       }},
      {{"own_last_left", "the left place of the last move, or 0"},
       [](const Choice& choice) {
         return choice.turn.my_last_move().value_or(Move{-1, -1}).left + 1;
       }},
      {{"own_last_right", "the right place of the last move, or 0"}, [](const Choice& choice) {
         return choice.turn.my_last_move().value_or(Move{-1, -1}).right + 1;
       }}};
}

}  // namespace ludus::inline engine::sorting
