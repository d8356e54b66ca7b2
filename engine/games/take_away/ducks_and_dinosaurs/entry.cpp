#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/ducks_and_dinosaurs/ducks.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::ducks_and_dinosaurs {
namespace {

void check_options(Options& options) {
  if (options.integers("levels").size() != 3) {
    fail(
        msg("levels={levels} is too few. Give three numbers from 2 to {most}: for size, badness "
            "and boldness.",
            options.text("levels"), most_levels));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<Ducks>({
      .id = "ducks-and-dinosaurs",
      .title = msg("Ducks and Dinosaurs"),
      .family = "take-away",
      .summary =
          msg("Move to a bigger, badder or bolder animal; whoever reaches the last one wins."),
      .source = sources::leadership + ". The board and the animals are ours.",
      .notation = "a for bigger, b for badder or c for bolder, then the number of steps: c2",
      .options = {integers_option("levels", "2,3,4", 2, most_levels, 3,
                                  msg("how many levels there are of size, badness and boldness"))},
      .presets = {{"first-wins", "levels=2,4,4",
                   msg("Nim 1, 3, 3, which the first player can win")},
                  {"large", "levels=3,4,5", msg("Nim 2, 3, 4")}},
      .small_options = {"levels=2,3,4", "levels=3,2,5"},
      .notes =
          {msg("This is Nim with three heaps. Each quality is a heap, and its size is the number "
               "of steps still to go. With 2, 3 and 4 levels the heaps are 1, 2 and 3, so the "
               "second player can win: always leave one quality finished and the other two the "
               "same number of steps from the top."),
           msg("Moves and strategies have the same names as in Nim, so the two can be compared. "
               "Play one after the other, and do not say that they are alike. Ask pupils to write "
               "three numbers on each animal that say how far it is from the goal, and then "
               "whether they have met this game before.")},
      .same_as = "nim",
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::ducks_and_dinosaurs
