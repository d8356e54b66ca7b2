// How people experiment who are roughly right, and the features of a move.

#include <bit>

#include "engine/games/experiments/bridge/bridge.h"
#include "engine/games/move_features.h"
#include "engine/games/search/degrees.h"

namespace ludus::inline engine::bridge {

std::vector<Degree> Bridge::degrees() const {
  // A prediction out of place counts as much as the least fair comparison.
  const auto fairness = [this](bool predicts_linearly) {
    return [this, predicts_linearly](const Choice& choice) {
      const Clues& clues = clues_at(choice);
      if (choice.move.is_ask())
        return !by_table && clues.empty() ? 0 : -unfairness(changes(clues, choice.move));
      const bool fits =
          !predicts_linearly || prediction_kind(clues, choice.move.code) == Prediction::linear;
      return is_ready(clues) && fits ? 0 : -2;
    };
  };
  std::vector<Degree> degrees;
  add_degrees(
      degrees,
      {"linear",
       msg("Makes fair comparisons, and then predicts as if twice as thick were twice as strong.")},
      {2, 4}, fairness(true));
  add_degrees(degrees,
              {"one-at-a-time", msg("Compares planks that differ in one way, and then predicts.")},
              {2, 4}, fairness(false));
  return degrees;
}

// Moves are counted by their kind, so the sizes themselves cannot be features.
std::vector<Feature> Bridge::features() const {
  return {
      {{"changes",
        "how many sizes differ, in the pair or from the most alike earlier plank; 3 for the "
        "first plank, and -1 for a prediction",
        said_by_value({msg("tests the same plank again"), msg("changes one size at a time"),
                       msg("changes two sizes at once"), msg("changes all three sizes at once")})},
       [this](const Choice& choice) {
         return choice.move.is_ask() ? changes(clues_at(choice), choice.move) : -1;
       }},
      {{"tests_new_size", "1 if it is the first fair comparison of a size, else 0"},
       [this](const Choice& choice) {
         const Clues& clues = clues_at(choice);
         return choice.move.is_ask() && changes(clues, choice.move) == 1 &&
                (isolated_by(clues, choice.move) & ~isolated_in(clues)) != 0;
       }},
      {{"sizes_tested", "how many sizes have had a fair comparison before it"},
       [this](const Choice& choice) { return std::popcount(isolated_in(clues_at(choice))); }},
      {{"prediction",
        "1 if right, 2 if as though the load went with the thickness, 3 for another; 0 for a "
        "trial"},
       [this](const Choice& choice) {
         return choice.move.is_ask()
                    ? 0
                    : 1 + static_cast<int>(prediction_kind(clues_at(choice), choice.move.code));
       }}};
}

}  // namespace ludus::inline engine::bridge
