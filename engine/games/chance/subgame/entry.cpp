#include "engine/games/chance/subgame/subgame.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::subgame {

GameEntry entry() {
  return make_entry<Subgame>(digits::with_shared_info({
      .id = "subgame",
      .title = msg("Subgame"),
      .summary = msg("Place five spun digits in a subtraction, to get the highest answer."),
      .notation = "ABC − DE: a",
      .small_options = {"digits=2,5,9", "digits=1,6,7 goal=low", "digits=3,8 players=2"},
      .notes =
          {msg("A digit adds 100, 10 or 1 times itself in A, B or C, and takes away 10 or 1 times "
               "itself in D or E. The last box gets 5 on average, so with two boxes left a digit "
               "above 5 goes in the one that adds more. Working back in this way, the best first "
               "boxes for the digits 1 to 9 are D, D, E, E, C, B, B, A, A."),
           msg("Best play averages 783.57, or 216.43 when aiming low. The table that the 1986 "
               "computer opponent played is not the best: it averages 756.42 and 239.25. Its "
               "fixed orders take no account of how many spins are left."),
           msg("Ask where a 7 should go on the first spin, and where on the fourth if A is still "
               "empty. Why are the answers different?")},
  }));
}

}  // namespace ludus::inline engine::subgame
