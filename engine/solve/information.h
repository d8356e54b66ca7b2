#pragma once

// The judge of every search game. It sees only how the secrets that still fit the clues would
// answer a question, so neither the true secret nor luck can enter a grade.

#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/value.h"

namespace ludus::inline engine {

// How many of the secrets that fit would earn each answer. Each secret is as likely as another.
using AnswerCounts = std::span<const double>;

double expected_bits(AnswerCounts counts);

// A question that only gathers information.
Value judge_question(AnswerCounts counts, Certainty certainty = Certainty::exact);
// A question that is also a try at the secret, or at part of it. It succeeds for `right` secrets.
Value judge_guess(AnswerCounts counts, double right, Certainty certainty = Certainty::exact);
// A try that is told only whether it is right.
Value judge_claim(double right, double all, Certainty certainty = Certainty::exact);

template <class Secret, class AnswerOf>
std::vector<double> count_answers(const std::vector<Secret>& secrets, std::size_t answers,
                                  const AnswerOf& answer_of) {
  std::vector<double> counts(answers);
  for (const Secret& secret : secrets) ++counts[answer_of(secret)];
  return counts;
}

// The questions on offer beside each other.
struct Ranking {
  Value best_value;
  std::size_t best_count = 0;
  // What a careful player picks from: the best that are worth asking, those that fit the clues if
  // any do, and whatever needs doing.
  std::vector<std::size_t> chosen;
};

Ranking rank_questions(std::span<const Value> values);

}  // namespace ludus::inline engine
