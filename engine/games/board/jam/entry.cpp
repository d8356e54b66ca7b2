#include "engine/games/board/jam/jam.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::jam {

GameEntry entry() {
  return make_entry<Jam>(disguise::with_shared_info({
      .id = "jam",
      .title = msg("Jam"),
      .summary = msg("Take roads on a map; all three through one town win."),
      .source = "The map and the misère form are ours.",
      .notation = "The number of the road taken: 5",
      .notes =
          {msg("Each of the eight towns is on three roads, whose numbers are a row, column or "
               "diagonal of the magic square 6 1 8 / 7 5 3 / 2 9 4. This is noughts and crosses, "
               "with roads for squares and towns for lines."),
           msg("Ask which road is the most useful, and why. One road has four towns, four have "
               "three and four have two. Where else have pupils met nine things to take and eight "
               "ways to win?")},
  }));
}

}  // namespace ludus::inline engine::jam
