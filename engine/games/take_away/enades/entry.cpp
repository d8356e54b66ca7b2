#include "engine/games/sources.h"
#include "engine/games/take_away/enades/enades.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::enades {

GameEntry entry() {
  return make_entry<Enades>({
      .id = "enades",
      .title = msg("Enades"),
      .family = "take-away",
      .summary =
          msg("Take turns to subtract a power of 2, 3 or 5; whoever gets to the bottom wins."),
      .source = sources::vankus + ". The board is ours.",
      .notation = "The number subtracted: 16",
      .options = {integer_option("start", 100, 2, 10'000, msg("the number to start from")),
                  integer_option(
                      "version", 1, 1, 2,
                      msg("1 allows subtracting 1; in 2 it does not, and making 1 wins too"))},
      .presets = {{"short", "start=40", msg("a quicker game, which shows the pattern sooner")},
                  {"without-one", "version=2 start=45",
                   msg("version 2, which the first player can win")}},
      .small_options = {"start=130", "start=130 version=2"},
      .notes =
          {msg("In version 1 the safe numbers to leave are the multiples of 6. No power of 2, 3 or "
               "5 is a multiple of 6, so nobody can go from one safe number to another; and 1, 2, "
               "3, 4 and 5 are all allowed, so you can always get back to one. From 100, subtract "
               "4, 16 or 64. Ask for the smallest number that cannot be won in one move."),
           msg("Version 2 breaks the pattern: its safe numbers to 100 are 0, 1, 7, 13, 14, 20, 31, "
               "37, 43, 44, 50, 57, 67, 74, 80, 86, 87, 93 and 100, so the usual start is lost. "
               "Ask pupils who found the sixes whether they still work, and then how to sieve out "
               "the safe numbers, working up from 0."),
           msg("The source's list of powers leaves out 27. It is a power of 3, and is allowed "
               "here.")},
  });
}

}  // namespace ludus::inline engine::enades
