// How people experiment who are roughly right, and the features of a trial.

#include "engine/games/search/degrees.h"
#include "engine/games/experiments/sunflower/sunflower.h"
#include "engine/games/move_features.h"

namespace ludus::inline engine::sunflower {

namespace {

Kind kind_at(const Choice& choice) {
  return kind_among(clues_at(choice), trials_in(clues_at(choice)), trial_of(choice.move));
}

}  // namespace

std::vector<Degree> Sunflower::degrees() const {
  std::vector<Degree> degrees;
  add_degrees(degrees, {"all-at-once", msg("Changes all three doses at once.")}, {1, 2},
              [](const Choice& choice) { return kind_at(choice).changes; });
  add_degrees(degrees,
              {"whole-steps", msg("Changes one dose at a time, without bringing in a decimal.")},
              {2, 4}, [](const Choice& choice) {
                const Kind kind = kind_at(choice);
                return -unfairness(kind.changes) - (kind.brings_decimal ? 2 : 0);
              });
  add_degrees(degrees, {"one-at-a-time", msg("Changes one dose at a time.")}, {2, 4},
              [](const Choice& choice) { return -unfairness(kind_at(choice).changes); });
  return degrees;
}

// A stronger liking would make `one-at-a-time` into `whole-steps`, which is a level lower.
std::vector<Liking> Sunflower::likings() const {
  return {{{"whole-numbers", msg("Picks doses that bring in no new decimal."), {0.5, 1}},
           [](const Choice& choice) { return !kind_at(choice).brings_decimal; }}};
}

// Trials are counted by their kind, so the doses themselves cannot be features.
std::vector<Feature> Sunflower::features() const {
  return {
      {{"changes", "how many doses differ from the most alike earlier trial; 3 for the first",
        said_by_value({msg("repeats an earlier mix"), msg("changes one dose at a time"),
                       msg("changes two doses at once"), msg("changes all three doses at once")})},
       [](const Choice& choice) { return kind_at(choice).changes; }},
      {{"from_tallest", "1 if it changes one dose of the best mix so far, else 0",
        said_if_true(msg("changes one dose of the best mix so far"))},
       [](const Choice& choice) { return kind_at(choice).from_tallest; }},
      {{"new_decimal", "1 if it has a dose that is not whole, and new for its chemical, else 0",
        said_if_true(msg("tries a new decimal"))},
       [](const Choice& choice) { return kind_at(choice).brings_decimal; }},
      {{"tallest", "the greatest height so far, in cm"},
       [](const Choice& choice) { return tallest_in(clues_at(choice)); }},
      {{"last_height", "the height of the last flower, or 0"}, [](const Choice& choice) {
         return clues_at(choice).empty() ? 0 : clues_at(choice).back().answer;
       }}};
}

}  // namespace ludus::inline engine::sunflower
