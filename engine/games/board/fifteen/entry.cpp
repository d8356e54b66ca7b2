#include "engine/games/board/fifteen/fifteen.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::fifteen {

GameEntry entry() {
  return make_entry<Fifteen>(disguise::with_shared_info({
      .id = "fifteen",
      .title = msg("Fifteen"),
      .summary = msg("Take cards from 1 to 9; three that add up to 15 win."),
      .source = "The misère form is ours.",
      .notation = "The card taken: 5",
      .notes =
          {msg("Just eight sets of three cards make 15, and they are the rows, columns and "
               "diagonals of the magic square 6 1 8 / 7 5 3 / 2 9 4. Taking a card is marking its "
               "square: this is noughts and crosses."),
           msg("Ask pupils to list every winning set, and to count how many each card is in (four "
               "for 5, three for an even card, two for the rest). Can they lay the cards out so "
               "that the sets are easy to see?")},
  }));
}

}  // namespace ludus::inline engine::fifteen
