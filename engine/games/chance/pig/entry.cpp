#include "engine/games/chance/pig/pig.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::pig {

GameEntry entry() {
  return make_entry<Pig>({
      .id = "pig",
      .title = msg("Pig"),
      .family = "chance",
      .summary = msg("Roll for points as long as you dare, then bank them."),
      .source = sources::maddern + ". The estimate for more than two players, and the exact form "
                                   "of each strategy, are ours.",
      .unit = Unit::win_chance,
      .notation = "roll or hold; then chance gives the dice: d34, or d3 with one die. A turn's "
                  "first roll may be left out",
      .options = {integer_option("target", 100, 1, 300, msg("the points to bank")),
                  integer_option("dice", 2, 1, 2, msg("dice in each roll")),
                  integer_option("bust", 6, 1, 6, msg("the face that ends a turn with nothing")),
                  integer_option("players", 2, 2, 4,
                                 msg("values are exact for two, and estimates for more"))},
      .presets = {{"one-die", "dice=1 bust=1", msg("the common game, where a 1 busts")},
                  {"three-players", "players=3 target=50", msg("a shorter game for three")}},
      .small_options = {"target=12", "target=8 dice=1 bust=1"},
      .notes = {msg("A roll of two dice has no six 25 times in 36, and then averages 6. So another "
                    "roll gains 25/36 × 6 and risks 11/36 of the points so far: it pays below "
                    "13.6. Holding at 14 earns 6.121 a turn."),
                msg("The 1986 study concluded that three throws (6.028 a turn) beat holding at a "
                    "score, but it used a lower bound. The pupils who said to stick between 12 and "
                    "15 were right. Ask whether the dice know how often they have been thrown."),
                msg("Earning most is not quite winning most: a player who is behind should risk "
                    "more. Moves are judged by the chance of winning, so many errors near 14 are "
                    "tiny. Look at their loss as well as their number.")},
      .fallible_rate = 0.7,
  });
}

}  // namespace ludus::inline engine::pig
