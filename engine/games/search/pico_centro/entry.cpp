#include "engine/games/search/pico_centro/pico_centro.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::pico_centro {

GameEntry entry() {
  return entry_for<PicoCentro>({
      .id = "pico-centro",
      .title = msg("Pico Centro"),
      .family = "search",
      .summary = msg("Find a secret number from how many digits are right, and how many in place."),
      .source = sources::maddern + ". Two digits, and the limit on guesses, are ours.",
      .unit = Unit::bits,
      .notation = "The digits after an n: n285, n047. The first move hides the number",
      .options = {integer_option("digits", 3, 2, 4, msg("the length of the number")),
                  flag_option("repeats", false, msg("whether the secret may repeat a digit")),
                  integer_option("guesses", 20, 1, 1000, msg("the most guesses allowed")),
                  players_option(), setter_option()},
      .presets = {{"four", "digits=4", msg("four different digits")},
                  {"duel", "setter=partner", msg("two players, who each hide a number")}},
      .small_options = {"digits=2 guesses=3", "digits=2 repeats=true guesses=2"},
      .notes =
          {msg("There are 10 × 9 × 8 = 720 secrets, and six guesses are always enough. With four "
               "digits there are 5,040, and seven are enough."),
           msg("Pico includes the digits that are in place: against 285, the guess 253 scores Pico "
               "2, Centro 1. A digit of a guess matches at most one digit of the secret, and the "
               "other way round, so 222 scores Pico 1."),
           msg("A score of 0, 0 can disappoint, but it rules out three digits at once. Ask "
               "which score they would most like to hear, and how many numbers each would leave.")},
      .measures = {goes_measure()},
      .is_slow_to_judge = true,
      .complete_options = complete_table_for_two,
  });
}

}  // namespace ludus::inline engine::pico_centro
