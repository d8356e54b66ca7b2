#include "engine/games/experiments/bridge/bridge.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::bridge {

GameEntry entry() {
  std::vector<MeasureInfo> measures = trial_measures(
      "The mean, over predictions, of the smaller of the predicted and true loads over the "
      "larger.");
  measures.push_back({"linear",
                      "The share of predictions that were within 2% of scaling up a plank seen, as "
                      "if the load were proportional to the thickness.",
                      "0 to 1"});
  return entry_for<Bridge>({
      .id = "bridge",
      .title = msg("Bridge"),
      .family = "experiment",
      .summary = msg("Find how a plank's strength depends on its size, and predict a new one."),
      .source = sources::maddern + ". The table's planks, the limits and the score are ours.",
      .unit = Unit::controlled,
      .notation =
          "A plank, up to 10, 10 and 5, with up to one decimal: l2b3t1.5. With "
          "planks=table, two rows not yet compared: r1r5. The last move is the predicted load: w24",
      .options = {choice_option("planks", {"own", "table"},
                                msg("test planks of one's own, or compare the rows of a table")),
                  integer_option("trials", 12, 1, 17,
                                 msg("the most planks tested, or pairs compared")),
                  integer_option("length", 3, 1, 10, msg("of the plank to predict")),
                  integer_option("breadth", 4, 1, 10, msg("of the plank to predict")),
                  integer_option("thickness", 6, 6, 20, msg("of the plank to predict")),
                  players_option()},
      .presets = {{"table", "planks=table", msg("compare the rows of a table")}},
      .small_options = {"trials=6"},
      .notes =
          {msg("The load is W = B × T² ÷ (2 × L). So the plank of length 3, breadth 4 and "
               "thickness 6 holds 24."),
           msg("Twice the breadth holds twice as much, and twice the length half as much. A pupil "
               "may go on to assume that twice the thickness holds twice as much. It holds four "
               "times."),
           msg("No plank thicker than 5 can be tested, so the prediction needs a rule. It counts "
               "as right within 2%.")},
      .measures = std::move(measures),
  });
}

}  // namespace ludus::inline engine::bridge
