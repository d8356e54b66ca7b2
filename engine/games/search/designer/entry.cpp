#include "engine/games/search/designer/designer.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::designer {

GameEntry entry() {
  return entry_for<Designer>({
      .id = "designer",
      .title = msg("Designer"),
      .family = "search",
      .summary = msg("See a few squares of a symmetrical design, and work out the rest."),
      .source = sources::maddern + ". The symbols, and the smaller sizes, are ours.",
      .unit = Unit::bits,
      .notation =
          "A cell not yet asked for: c2. Or giveup. Or the whole design, row by row, in the "
          "letters c, s and d (circle, square, diamond), with the cells asked for as they "
          "were shown. The first move hides one",
      .options = {integer_option("size", 5, 3, 5, msg("the squares along each side")),
                  integer_option("symbols", 3, 2, 3, msg("how many different symbols")),
                  players_option(), setter_option()},
      .presets = {{"group", "players=3 setter=partner", msg("one designer and two guessers")},
                  {"pair", "players=2 setter=partner", msg("each designs for the other")}},
      .small_options = {"size=3 symbols=2"},
      .notes =
          {msg("A square has four mirror lines and three turns. Under one mirror 15 squares fix "
               "the other 10; under a half turn 13 fix 12; under a quarter turn 7 fix 18."),
           msg("The computer draws evenly from all the symmetrical designs, so it seldom turns: "
               "about 97 in 100 have a mirror line. Pupils who design will be more inventive."),
           msg("The designer does best when one guesser sees the symmetry and another does not. "
               "Ask what makes a symmetry hard to see.")},
      .measures = {{"questions", "The mean number of squares asked for in a finished play.",
                    "moves"}},
      .has_move_to_give_up = true,
      // A lone designer is scored on the gap between two guessers.
      .complete_options =
          [](Options& options) { complete_table(options, options.was_given("players") ? 2 : 3); },
  });
}

}  // namespace ludus::inline engine::designer
