#include "engine/games/last_move.h"
#include "engine/games/paths/pyramid/pyramid.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::pyramid {

GameEntry entry() {
  return make_entry<Pyramid>({
      .id = "pyramid",
      .title = msg("Pyramid"),
      .family = "path",
      .summary = msg("Mark a path of bricks up a pyramid; whoever reaches the top wins."),
      .source = sources::pupils + ". The notation and the misère form are ours.",
      .notation = "The brick's letter along its row from the left, and its row from the top: c5. "
                  "The top brick is a1",
      .options = {integer_option("rows", 5, 1, 26, msg("rows of bricks")), misere_option()},
      .presets = {{"three", "rows=3", msg("small enough to try every way")},
                  {"six", "rows=6", msg("the second player can win")}},
      .small_options = {"rows=5", "rows=6 misere=true"},
      .notes =
          {msg("Whoever is first into row 2 loses, since the top is then in reach. So in row 3 "
               "each player wants the other to run out of bricks. Whoever enters it at an end "
               "leaves two, and takes the last of them. In the same way the safe bricks of every "
               "odd row are the first, third, fifth and so on, and no brick of an even row is "
               "safe to climb to. The first player wins just when the number of rows is odd."),
           msg("Ask for the whole story of three rows, then four. Which rows do you want to "
               "enter, and where? Why does it matter whether a row has an odd number of bricks?")},
  });
}

}  // namespace ludus::inline engine::pyramid
