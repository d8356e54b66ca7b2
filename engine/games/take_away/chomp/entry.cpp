#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/chomp/chomp.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::chomp {
namespace {

// Every shape that the bar can take is solved. This many allows 12 by 12.
void check_options(Options& options) {
  constexpr std::int64_t most_staircases = 3'000'000;
  const int rows = options.integer("rows");
  int widest = most_columns;
  while (staircase_count(rows, widest) > most_staircases) --widest;
  if (options.integer("cols") > widest) {
    fail(msg("cols={cols} is too many to solve with rows={rows}. Give cols from 1 to {most}.",
             options.integer("cols"), rows, widest));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<Chomp>({
      .id = "chomp",
      .title = msg("Chomp"),
      .family = "take-away",
      .summary = msg("Take bites from a chocolate bar; whoever eats the poisoned square loses."),
      .source = sources::leadership + ". The board, and the exact form of each strategy, are ours.",
      .notation = "The top left square of the bite: c2",
      .options = {integer_option("rows", 3, 1, most_rows, msg("the bar's rows")),
                  integer_option("cols", 4, 1, most_columns, msg("the bar's columns"))},
      .presets = {{"two-rows", "rows=2 cols=7", msg("where the stairstep wins")},
                  {"square", "rows=5 cols=5", msg("where equal arms win")},
                  {"4x7", "rows=4 cols=7", msg("a bar with no simple rule")}},
      .small_options = {"rows=4 cols=5", "rows=6 cols=2", "rows=1 cols=5"},
      .notes =
          {msg("On a square bar, bite at b2 and then keep the two arms equal. On a bar of two "
               "rows, eat the bottom right square and then keep the top row one longer. On the "
               "usual 3 by 4 bar, only c2 wins. Start with squares and two rows, and ask pupils to "
               "draw every shape that they would be glad to leave."),
           msg("The first player can win on any bar larger than one square, yet nobody knows a "
               "general rule for how. Suppose that eating only the bottom right square loses to "
               "some reply. That reply eats the corner too, so the first player could have opened "
               "with it. Ask: can you know that a winning move exists without finding it?"),
           msg("The winning first bite need not be the only one: an 8 by 10 bar has two, i4 "
               "and f5.")},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::chomp
