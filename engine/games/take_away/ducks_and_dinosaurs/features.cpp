#include "engine/games/move_features.h"
#include "engine/games/take_away/ducks_and_dinosaurs/ducks.h"

namespace ludus::inline engine::ducks_and_dinosaurs {

std::vector<Ducks::Feature> Ducks::features() const {
  std::vector<Feature> features = {
      {{"to_go_after", "the steps that this quality still has to go",
        said_by_value({msg("goes straight to the top"), msg("stops one step from the top")})},
       [](const Choice& choice) {
         return choice.position().heaps[choice.move.heap] - choice.move.count;
       }},
      {{"total_after", "the steps still to go in all"},
       [](const Choice& choice) { return total_of(choice.position().heaps) - choice.move.count; }},
      {{"nim_sum_after", "those of each quality, added in binary without carrying"},
       [](const Choice& choice) {
         return nim_sum(after_taking(choice.position().heaps, choice.move));
       }}};
  add_with_last_moves(
      features, {"steps", "how many steps up", said_with_number("goes up {number} at a time")},
      [](Take take) { return take.count; });
  add_with_last_moves(
      features,
      {"quality", "1 for bigger, 2 for badder, 3 for bolder",
       said_by_value({"", msg("goes to a bigger animal"), msg("goes to a badder animal"),
                      msg("goes to a bolder animal")})},
      [](Take take) { return take.heap + 1; });
  return features;
}

}  // namespace ludus::inline engine::ducks_and_dinosaurs
