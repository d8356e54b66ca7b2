#include "engine/solve/information.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace ludus::inline engine {
namespace {

double total_of(AnswerCounts counts) { return std::accumulate(counts.begin(), counts.end(), 0.0); }

}  // namespace

double expected_bits(AnswerCounts counts) {
  const double total = total_of(counts);
  double bits = 0;
  for (const double count : counts) {
    if (count > 0) bits += count / total * std::log2(total / count);
  }
  return bits;
}

Value judge_question(AnswerCounts counts, Certainty certainty) {
  const auto answers = std::ranges::count_if(counts, [](double count) { return count > 0; });
  return {.worth = expected_bits(counts), .certainty = certainty, .already_answered = answers == 1};
}

Value judge_guess(AnswerCounts counts, double right, Certainty certainty) {
  Value value = judge_question(counts, certainty);
  value.contradicts_clues = right == 0;
  value.needs_doing = right >= total_of(counts);
  if (value.needs_doing) value.already_answered = false;
  return value;
}

Value judge_claim(double right, double all, Certainty certainty) {
  return judge_guess(std::array{right, all - right}, right, certainty);
}

Ranking rank_questions(std::span<const Value> values) {
  Ranking ranking;
  for (const Value& value : values) {
    ranking.best_value.worth = std::max(ranking.best_value.worth, value.worth);
    ranking.best_value.certainty = std::max(ranking.best_value.certainty, value.certainty);
  }
  const auto is_best = [&](const Value& value) {
    return counts_as_best(value, ranking.best_value, Unit::bits);
  };
  const auto is_worth_asking = [&](const Value& value) {
    return is_best(value) && value.worth > 0;
  };
  const bool one_fits = std::ranges::any_of(values, [&](const Value& value) {
    return is_worth_asking(value) && !value.contradicts_clues;
  });
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Value& value = values[index];
    ranking.best_count += is_best(value) ? 1 : 0;
    if (value.needs_doing || (is_worth_asking(value) && !(one_fits && value.contradicts_clues)))
      ranking.chosen.push_back(index);
  }
  return ranking;
}

}  // namespace ludus::inline engine
