#include "analysis/effect/main_effect.h"

#include <algorithm>

#include "analysis/results/trial_figures.h"

namespace ludus::inline analysis {
namespace {

// Imported scores have no step, and so are all of one kind.
std::string kind_of(const Score& score) {
  return score.step.empty() ? "" : score.name.substr(score.step.size());
}

}  // namespace

std::vector<EffectQuestion> reported_questions(const Cohort& cohort,
                                               const std::vector<Score>& scores) {
  if (conditions_of(cohort).size() < 2) return {};
  MainScores main = main_scores(cohort, scores);
  auto first =
      std::ranges::find(main.later, ".score", [](const Score* score) { return kind_of(*score); });
  if (first == main.later.end() && !main.later.empty()) --first;
  if (!main.later.empty()) std::rotate(main.later.begin(), first, first + 1);

  std::vector<EffectQuestion> questions;
  const Protocol* protocol = cohort.study().protocol();
  if (protocol != nullptr && !protocol->outcome.empty()) {
    questions.push_back({protocol->outcome});
    if (!protocol->baseline.empty()) questions[0].adjust_for = {protocol->baseline};
    std::erase(main.later, find_score(scores, protocol->outcome));
  }
  for (const Score* outcome : main.later) {
    EffectQuestion& question = questions.emplace_back(EffectQuestion{outcome->name});
    for (const Score* baseline : main.baseline) {
      if (kind_of(*baseline) == kind_of(*outcome)) question.adjust_for.push_back(baseline->name);
    }
    // With several candidates, none is chosen.
    if (question.adjust_for.size() > 1) question.adjust_for.clear();
  }
  return questions;
}

}  // namespace ludus::inline analysis
