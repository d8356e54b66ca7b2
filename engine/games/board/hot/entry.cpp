#include "engine/games/board/hot/hot.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::hot {

GameEntry entry() {
  return make_entry<Hot>(disguise::with_shared_info({
      .id = "hot",
      .title = msg("Hot"),
      .summary = msg("Take words; three with a letter in common win."),
      .source = "The words' numbers and the misère form are ours.",
      .notation = "The number of the word taken: 1 FORM, 2 TIED, 3 WASP, 4 SHIP, 5 HEAR, 6 HOT, 7 "
                  "TANK, 8 WOES, 9 BRIM",
      .notes =
          {msg("Write the words as HOT FORM WOES / TANK HEAR WASP / TIED BRIM SHIP. Three words "
               "share a letter just when they lie in a row, column or diagonal, so this is "
               "noughts and crosses. Their numbers make the magic square 6 1 8 / 7 5 3 / 2 9 4."),
           msg("Ask which letters can win (O, A, I, T, R, S, H and E), and which word has most of "
               "them. Can pupils lay the words out so that the winning sets are easy to see, or "
               "invent nine words of their own?")},
  }));
}

}  // namespace ludus::inline engine::hot
