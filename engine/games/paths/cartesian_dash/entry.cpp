#include "engine/games/last_move.h"
#include "engine/games/paths/cartesian_dash/cartesian_dash.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::cartesian_dash {

GameEntry entry() {
  return make_entry<CartesianDash>({
      .id = "cartesian-dash",
      .title = msg("Cartesian Dash"),
      .family = "path",
      .summary = msg("Step right, up or diagonally; whoever reaches the top right corner wins."),
      .source = sources::pupils + ". The misère form is ours.",
      .notation = "The square marked, with a1 at the bottom left and rows counted upwards: b2. The "
                  "first move is always a1",
      .options = {integer_option("rows", 7, 1, 26, msg("squares up")),
                  integer_option("cols", 7, 1, 26, msg("squares across")), misere_option()},
      .presets = {{"small", "rows=5 cols=5", msg("small enough to work back from the end")},
                  {"ten", "rows=10 cols=10", msg("the second player can win")},
                  {"oblong", "rows=7 cols=10", msg("copying from the start no longer wins")}},
      .small_options = {"rows=5 cols=6", "rows=6 cols=5 misere=true", "rows=1 cols=4"},
      .notes =
          {msg("Count the squares still to go, across and up. Where both counts are even, every "
               "step makes one of them odd, and repeating that step makes both even again. The "
               "pupils who wrote the game up called these the power squares. The corner is one, "
               "so whoever marks a power square can win. The first player does so just when the "
               "numbers of rows and columns are both odd."),
           msg("On 7 by 7 the first player wins simply by copying each step, so a copier and a "
               "pupil who sees the power squares can look alike. Let them go second, or play the "
               "oblong board, to tell the two apart."),
           msg("Ask pupils to colour the squares that they would like to mark, working back from "
               "the corner. Then ask who should win on 100 by 101. In the misère game the pattern "
               "changes only in the top row and the last column.")},
  });
}

}  // namespace ludus::inline engine::cartesian_dash
