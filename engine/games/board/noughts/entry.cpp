#include "engine/games/board/noughts/noughts.h"
#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::noughts {

GameEntry entry() {
  return make_entry<Noughts>({
      .id = "noughts-and-crosses",
      .title = msg("Noughts and crosses"),
      .family = "board",
      .summary = msg("Get three in a line."),
      .source = sources::maddern + ". The exact form of each strategy is ours.",
      .notation = "The square's column and row, with a1 at the top left: b2",
      .options = {text_option("board", "---------", msg("the start, row by row, in x, o and -")),
                  misere_option()},
      .small_options = {"board=x---o----", "board=x-------- misere=true"},
      .notes =
          {msg("With best play the game is a draw. A win needs a fork: one move that makes two "
               "threats. Against the centre only a corner holds the draw, and against a corner "
               "only the centre."),
           msg("Ask how many really different first moves there are (three), and how many lines "
               "pass through each (four, three and two). In the misère game only the centre keeps "
               "the draw for x, who then answers each move on the opposite side.")},
      .fallible_rate = 0.6,
      .resists_when_lost = true,
      .complete_options = check_board,
  });
}

}  // namespace ludus::inline engine::noughts
