#pragma once

#include "analysis/effect/effect.h"
#include "analysis/results/scores.h"

namespace ludus::inline analysis {

// The comparisons that a report makes, with the main one first: the protocol's [analysis], or else
// the first test after the treatment, or else the last measure. Each outcome is adjusted for the
// baseline measure of its own kind, if there is one. None unless there are two conditions.
std::vector<EffectQuestion> reported_questions(const Cohort& cohort,
                                               const std::vector<Score>& scores);

}  // namespace ludus::inline analysis
