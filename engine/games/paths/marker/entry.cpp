#include "engine/games/last_move.h"
#include "engine/games/paths/marker/marker.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::marker {

GameEntry entry() {
  return make_entry<Marker>({
      .id = "marker",
      .title = msg("Marker"),
      .family = "path",
      .summary = msg("Move a marker sideways or down; whoever takes it home wins."),
      .source = sources::leadership + ". The size of the board and the misère form are ours.",
      .notation = "The square moved to, with a1 at the top left: c1. The last move is home",
      .options = {integer_option("rows", 4, 1, 26, msg("squares down")),
                  integer_option("cols", 5, 1, 26, msg("squares across")), misere_option()},
      .presets = {{"two-rows", "rows=2", msg("only the ending")},
                  {"even", "rows=5 cols=6", msg("the second player can win")}},
      .small_options = {"rows=4 cols=5", "rows=5 cols=6", "rows=4 cols=3 misere=true"},
      .notes =
          {msg("Whoever is first into the bottom row loses. Once the marker has gone sideways it "
               "can only keep on that way, so in the row above it is safe to arrive with an even "
               "number of squares on each side: a3, c3 or e3. Working upwards, the safe squares "
               "are then b2 and d2, and a1, c1 and e1, like the squares of one colour on a "
               "chessboard."),
           msg("With an even number of columns, one side always has an odd number of squares. No "
               "square is then safe to come down to, and the second player wins."),
           msg("Ask pupils to play on two rows until they can always win, then to add a row at the "
               "top. What changes with six columns?")},
  });
}

}  // namespace ludus::inline engine::marker
