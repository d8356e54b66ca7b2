#include <numeric>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/kayles/kayles.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::kayles {
namespace {

void check_options(Options& options) {
  const std::vector<int> rows = options.integers("rows");
  if (const int count = std::accumulate(rows.begin(), rows.end(), 0); count > most_skittles) {
    fail(msg("rows={rows} makes {count} skittles. Give from 1 to {most} in all.",
             options.text("rows"), count, most_skittles));
  }
  if (options.flag("ring") && rows.size() > 1) {
    fail(msg("ring=true joins the ends of one row, but rows={rows} has {count}. Give one number.",
             options.text("rows"), rows.size()));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<Kayles>({
      .id = "kayles",
      .title = msg("Kayles"),
      .family = "take-away",
      .summary =
          msg("Knock down one skittle or two neighbours; whoever knocks down the last wins."),
      .source = sources::maddern + "; " + sources::leadership +
                ". The misère game is judged by Sibert and Conway's rule. The board, and the exact "
                "form of each strategy, are ours.",
      .notation = "Each skittle's number after a p, the lower first: p5, p5p6",
      .options = {integers_option("rows", "10", 1, most_skittles, most_rows,
                                  msg("the skittles in each row, numbered on across the rows")),
                  flag_option("ring", false, msg("joins the ends of the row")), misere_option()},
      .presets = {{"daisy", "rows=12 ring=true", msg("the Daisy Chain: pick petals from a flower")},
                  {"two-rows", "rows=5,8", msg("where mirroring is not enough")}},
      .small_options = {"rows=9", "rows=9 misere=true", "rows=1,3,4", "rows=8 ring=true",
                        "rows=8 ring=true misere=true", "rows=2 ring=true"},
      .notes =
          {msg("With one row, the first player wins by knocking down the middle one or two, and "
               "then mirroring every throw. In a ring of three or more the second player wins in "
               "the same way, by playing opposite the first gap. Pupils often find 1-1 and 2-2 "
               "first. Ask about 3-3, and then how they could get two equal groups from the "
               "start."),
           msg("Groups that do not match need more. Each is worth a Nim heap: from length 1, the "
               "values are 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, and from length 72 they repeat "
               "every twelve. Leave values whose XOR is 0. Ask why 1 and 4 is safe to leave."),
           msg("In the misère game the same positions are safe, except for some made only of "
               "groups of 1, 4, 5, 9, 12, 17, 20 and 25. A single row of 1, 4, 9, 12 or 20 is lost "
               "for the first player. Ask where mirroring must stop.")},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::kayles
