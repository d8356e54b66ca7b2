#include "engine/games/chance/multigame/multigame.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::multigame {

GameEntry entry() {
  return make_entry<Multigame>(digits::with_shared_info({
      .id = "multigame",
      .title = msg("Multigame"),
      .summary = msg("Place spun digits in a multiplication, to get the highest answer."),
      .notation = "BC × D, ABC × D or ABC × ED: b",
      .options = {integer_option("level", 1, 1, 3,
                                 msg("1 is BC × D, 2 is ABC × D, 3 is ABC × ED"))},
      .presets = {{"hundreds", "level=2", msg("three digits times one")},
                  {"long", "level=3", msg("three digits times two")}},
      .small_options = {"level=1", "level=2 digits=1,4,8 goal=low", "level=3 digits=2,5,9",
                        "digits=2,7 players=3"},
      .notes = {msg("In BC × D the digit in D multiplies both of the others, so the biggest "
                    "belongs there and not on the left: 52 × 9 is 468, but 92 × 5 is 460. In ABC × "
                    "ED it belongs in E. As the digits come one at a time, each must also be "
                    "weighed against those still to come."),
                msg("Best play averages 371.48, 4520.47 and 53783.93 at the three levels. The "
                    "tables that the 1986 computer opponent played are not the best: they average "
                    "366.33, 4467.23 and 53031.18."),
                msg("Give pupils three digits all at once, and ask for the best arrangement and a "
                    "reason that works for any three. Then ask what changes when they come one by "
                    "one.")},
  }));
}

}  // namespace ludus::inline engine::multigame
