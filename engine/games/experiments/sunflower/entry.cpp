#include "engine/games/experiments/sunflower/sunflower.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::sunflower {

GameEntry entry() {
  return entry_for<Sunflower>({
      .id = "sunflower",
      .title = msg("Sunflower"),
      .family = "experiment",
      .summary = msg("Find the doses of three chemicals that grow the tallest flower."),
      .source = sources::maddern + ". The six models, the prize and the number of seeds are ours.",
      .unit = Unit::controlled,
      .notation = "Three doses from 0 to 20, with up to two decimals: a8b0.15c0. Unless the model "
                  "is fixed, the first move is chance's, and draws it: m1 to m6",
      .options = {integer_option("model", 0, 0, model_count,
                                 msg("which chemical does what; 0 draws one")),
                  integer_option("trials", 12, 1, 20, msg("the seeds that a player has")),
                  players_option()},
      .small_options = {"model=1 trials=6"},
      .notes =
          {msg("One chemical is a main nutrient, best between 6 and 14. One is a trace nutrient, "
               "best between 0.1 and 0.2. One is a poison, best at 0. Do not tell pupils which."),
           msg("The chemicals act independently, so changing one at a time finds each best dose. "
               "Whole numbers alone stop at about 200 cm of the 300 that are possible."),
           msg("The trace nutrient gives a reason to want a number between 0 and 1, and then one "
               "between 0.1 and 0.2. Listen for pupils who think that 0.15 is more than 0.2.")},
      .measures = trial_measures("The mean, over plays, of the tallest flower grown as a share of "
                                 "the tallest possible."),
  });
}

}  // namespace ludus::inline engine::sunflower
