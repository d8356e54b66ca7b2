#include "engine/games/sources.h"
#include "engine/games/take_away/keyboard/keyboard.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::keyboard {

GameEntry entry() {
  return make_entry<Keyboard>({
      .id = "keyboard",
      .title = msg("The keyboard game"),
      .family = "take-away",
      .summary =
          msg("Subtract a calculator key that touches the last one; going below zero loses."),
      .source = sources::maddern + ". The board is ours.",
      .notation = "The key pressed: 8",
      .options = {integer_option("start", 31, 1, 999, msg("the number that the calculator shows"))},
      .presets = {{"short", "start=15", msg("small enough to work out on paper")}},
      .small_options = {"start=31"},
      .notes =
          {msg("A position is a number and the last key together, so there is no one ladder of "
               "safe numbers. Work back from the end in a table, with a column for each number "
               "and a row for each key. From 31, only 1 and 3 win."),
           msg("Making 0 is not the only way to win. After 9 the smallest key allowed is 5, so "
               "leaving 4 or less with a 9 wins at once. Pupils tend to press the smallest key, "
               "to be safe. Ask which key leaves the other player only large ones, and then which "
               "keys let them reach it.")},
  });
}

}  // namespace ludus::inline engine::keyboard
