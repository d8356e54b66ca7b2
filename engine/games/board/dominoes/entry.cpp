#include "engine/games/board/dominoes/dominoes.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::dominoes {

GameEntry entry() {
  return make_entry<Placing>({
      .id = "dominoes",
      .title = msg("Dominoes"),
      .family = "board",
      .summary = msg("Put dominoes on a grid until one player has no room."),
      .source = sources::leadership + ". The exact form of each strategy is ours.",
      .notation = "The two squares covered, with a1 at the top left: a1b1",
      .options = {integer_option("rows", 4, 2, 8, msg("squares down the board")),
                  integer_option("cols", 4, 2, 8, msg("squares across the board"))},
      .small_options = {"rows=3 cols=4"},
      .notes =
          {msg("When both sides are even, the second player wins by copying each move on the "
               "opposite side of the middle. When one side is odd, the first player covers the "
               "two middle squares and then copies. No simple rule is known when both are odd."),
           msg("Ask why the copy always fits. Then ask why a reflection in a line fails where a "
               "half turn works: a domino can lie across the line, and be its own image.")},
      .fallible_rate = 0.5,
      .fallible_habits = {"finish"},
      .resists_when_lost = true,
  });
}

}  // namespace ludus::inline engine::dominoes
