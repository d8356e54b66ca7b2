#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/nim/nim.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::nim {

GameEntry entry() {
  return make_entry<Nim>({
      .id = "nim",
      .title = msg("Nim"),
      .family = "take-away",
      .summary = msg("Take any number of matches from one heap; whoever takes the last wins."),
      .source = sources::maddern + "; " + sources::leadership + "; " + sources::gavel +
                ". The board, and the exact form of each strategy, are ours.",
      .notation = "The heap's letter and the number taken: b3",
      .options = {integers_option("heaps", "1,5,3,7", 0, largest_heap, most_heaps,
                                  msg("the matches in each heap")),
                  misere_option()},
      .presets = {{"two-heaps", "heaps=5,8", msg("the place to start")},
                  {"3-4-5", "heaps=3,4,5", msg("three heaps, which the first player can win")},
                  {"marienbad", "heaps=1,3,5,7 misere=true",
                   msg("whoever takes the last match loses")},
                  {"large", "heaps=17,34,29", msg("too large for remembered positions")}},
      .small_options = {"heaps=1,3,5,7", "heaps=1,3,5,7 misere=true", "heaps=2,0,36",
                        "heaps=1,1,2,2,3 misere=true"},
      .notes =
          {msg("Split each heap into different powers of two, so that 7 is 4 + 2 + 1. A position "
               "is safe to leave when every power occurs an even number of times: in binary, the "
               "heaps' XOR is 0. Any move spoils this, and some reply always restores it. The "
               "usual start, 1, 5, 3, 7, is safe already, so the second player can win."),
           msg("Pupils usually find two equal heaps, then several equal pairs, then 1-2-3. Start "
               "with two heaps and ask why copying works. Then have the class collect safe "
               "triples (1-2-3, 1-4-5, 2-4-6, 3-5-6) and ask what they share. Few will find "
               "binary without being asked to bundle the matches in ones, twos and fours."),
           msg("In the misère game, play in the same way until your move would leave only single "
               "matches. Then leave an odd number of them. Ask which safe positions change.")},
      .complete_options = check_heaps,
  });
}

}  // namespace ludus::inline engine::nim
