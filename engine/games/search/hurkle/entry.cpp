#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/search/hurkle/hurkle.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::hurkle {
namespace {

void check_options(Options& options) {
  complete_table_for_two(options);
  for (const char* side : {"across", "up"}) {
    if (options.text("clues") == "warmth" && options.integer(side) > most_warmth_side) {
      fail(msg("{side}={value} is too large for clues=warmth. Give {least} to {most}.", side,
               options.integer(side), side == std::string_view("up") ? 0 : 1, most_warmth_side));
    }
  }
}

}  // namespace

GameEntry entry() {
  return entry_for<Hurkle>({
      .id = "hurkle",
      .title = msg("Hurkle"),
      .family = "search",
      .summary = msg("Find a hidden grid point from compass clues."),
      .source = sources::maddern +
                ". The distances for hot and warm, and the limit on guesses, are ours.",
      .unit = Unit::bits,
      .notation = "A point, across then up: x5y3, or x5 with up=0. The first move hides the Hurkle",
      .options = {integer_option("across", 9, 1, most_side, msg("the largest number across")),
                  integer_option("up", 9, 0, most_side,
                                 msg("the largest number up; 0 for a number line")),
                  choice_option("clues", {"compass", "warmth"},
                                msg("a direction, or hot, warm and cold")),
                  integer_option("guesses", 100, 1, 1000, msg("the most guesses allowed")),
                  players_option(), setter_option()},
      .presets = {{"hundred", "across=99 up=99", msg("0 to 99 each way")},
                  {"largest", "across=1999 up=1999", msg("0 to 1999 each way")},

                  {"hot-and-cold", "clues=warmth", msg("hot, warm and cold for clues")},
                  {"duel", "setter=partner", msg("two players, who each hide one")}},
      .small_options = {"across=5 up=4", "across=8 up=0", "across=4 up=4 clues=warmth"},
      .notes = {msg("One guess asks two questions at once: higher or lower across, and higher or "
                    "lower up. Guessing the middle of both ranges halves each, so 4 guesses always "
                    "suffice on 0 to 9, 7 on 0 to 99 and 11 on 0 to 1999."),
                msg("Pupils in the 1986 trial expected ten times the side to need ten times the "
                    "guesses. Ask for a prediction before they try a larger grid, then ask for the "
                    "largest grid that five guesses can cover (31 points a side)."),
                msg("A guess is judged by the information that it could be expected to give, never "
                    "by luck. Once one point is left every guess gives none, so the last guess is "
                    "neutral.")},
      .measures = {goes_measure()},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::hurkle
