#include "engine/play/appraisal.h"

#include <algorithm>
#include <limits>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline engine {

Appraisal Appraisal::of(std::span<const Value> values, Unit unit) {
  Appraisal appraisal{values.front(), 0, values.size(), unit};
  Certainty weakest = Certainty::exact;
  // A winner hurries and a loser delays. An end of unknown distance is further than any known one.
  const auto preference = [](const Value& value) {
    const int plies = value.plies_to_end > 0 ? value.plies_to_end : std::numeric_limits<int>::max();
    return std::pair(value.worth, value.worth < 0 ? plies : -plies);
  };
  for (const Value& value : values) {
    if (preference(value) > preference(appraisal.best_value)) appraisal.best_value = value;
    weakest = std::max(weakest, value.certainty);
  }
  appraisal.best_value.certainty = weakest;
  appraisal.best_count = std::ranges::count_if(values, [&](const Value& value) {
    return counts_as_best(value, appraisal.best_value, unit);
  });
  return appraisal;
}

Grading Appraisal::grade(const Value& value) const {
  const Certainty certainty = std::max(value.certainty, best_value.certainty);
  Grading grading{
      .value = value,
      .random_accuracy = static_cast<double>(best_count) / static_cast<double>(legal_count),
      .best_plies_to_end = best_value.plies_to_end,
      .exact = certainty == Certainty::exact};
  if (certainty == Certainty::rough) {
    grading.grade = Grade::ungraded;
  } else if (best_count == legal_count || (value.needs_doing && !is_best(value))) {
    grading.grade = Grade::neutral;
  } else if (is_best(value)) {
    grading.grade = Grade::best;
  } else {
    grading.grade = Grade::error;
    grading.loss = best_value.worth - value.worth;
  }
  return grading;
}

void average_over_chance(Solution& solution) {
  double total = 0;
  double weight = 0;
  for (const ValuedMove& move : solution.moves) {
    total += move.probability * move.value.worth;
    weight += move.probability;
    solution.value.certainty = std::max(solution.value.certainty, move.value.certainty);
  }
  solution.value.worth = total / weight;
}

void refuse_move(const Play& play, std::string_view move) {
  if (play.over()) fail("'{}' comes after the end of the game.", move);
  constexpr std::size_t most_shown = 12;
  // A game with secrets may list only one move of each kind, so its notation says more.
  if (play.game().keeps_secrets()) {
    fail(
        "'{}' is not a legal move here. Legal moves include: {}. `ludus games {}` gives the "
        "notation and the limits.",
        move, join(play.moves(4), " "), play.game().info().id);
  }
  fail("'{}' is not a legal move here. Legal moves {}: {}.", move,
       play.move_count() > most_shown ? "include" : "are", join(play.moves(most_shown), " "));
}

}  // namespace ludus::inline engine
