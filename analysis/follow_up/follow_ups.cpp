#include "analysis/follow_up/follow_ups.h"

#include <algorithm>
#include <ranges>

namespace ludus::inline analysis {
namespace {

// Those that were wrong, or else all of them.
FractionAnswers answers_to_practise(const PupilResults& pupil, const Visit& visit) {
  FractionAnswers answers;
  if (pupil.fractions) answers = pupil.fractions->answers_in();
  std::erase_if(answers, [&](const FractionAnswer* answer) { return answer->visit != visit.id; });
  if (!std::ranges::all_of(answers, &FractionAnswer::correct))
    std::erase_if(answers, [](const FractionAnswer* answer) { return answer->correct; });
  return answers;
}

}  // namespace

std::vector<FollowUp> latest_follow_ups(const Protocol& protocol, const Visit& visit,
                                        const PupilResults& pupil) {
  for (const StepResult& result : pupil.steps | std::views::reverse) {
    if (result.visit == visit.id) return follow_ups_for(&protocol, pupil.pupil, result);
  }
  if (auto practice = practice_for(answers_to_practise(pupil, visit))) return {*practice};
  for (const Step& step : visit.steps | std::views::reverse) {
    if (!admits(step.only, pupil.pupil.condition)) continue;
    std::vector<FollowUp> plain = follow_ups_to(step.under(pupil.pupil.condition));
    if (!plain.empty()) return plain;
  }
  return {};
}

}  // namespace ludus::inline analysis
