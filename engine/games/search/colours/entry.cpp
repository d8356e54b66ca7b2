#include "engine/games/search/colours/colours.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::colours {

GameEntry entry() {
  return entry_for<Colours>({
      .id = "colours",
      .title = msg("Colours"),
      .family = "search",
      .summary = msg("Work out four coloured shapes from the counts in rows and columns."),
      .source = sources::maddern + ". That each in a group sets for the next player is ours.",
      .unit = Unit::bits,
      .notation = "A line not yet asked about, from the top or the left: row2, col4. Or a whole "
                  "pattern, row by row, in the letters b, r, g and y: bbrrbbrrggyyggyy. The first "
                  "move hides one",
      .options = {integer_option("points", 8, 1, 12, msg("the points to start with")),
                  players_option(), setter_option()},
      .presets = {{"group", "players=3 setter=partner",
                   msg("three players, who each set a pattern")}},
      .small_options = {"points=2"},
      .notes =
          {msg("Four tetrominoes fill the grid in 117 ways, and each can be coloured in 24, so "
               "there are 2,808 patterns. Finding the 117 is an investigation in itself."),
           msg("Three rows give the fourth, since each colour has four squares. Listen for the "
               "pupil who sees that a question has already been answered."),
           msg("Setters in the 1986 trial avoided the straight piece, which one question "
               "can give away. The measure straight_piece shows whether yours do.")},
      .measures = {goes_measure(),
                   {"straight_piece",
                    "The share of the patterns that the pupil hid which had a straight piece.",
                    "0 to 1"}},
      .complete_options = complete_table_for_two,
  });
}

}  // namespace ludus::inline engine::colours
