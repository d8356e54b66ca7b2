#pragma once

// A classification in a teacher's words. Each claim is made from the count that it gives.

#include <functional>
#include <vector>

#include "analysis/replay/replay.h"
#include "analysis/results/step_result.h"

namespace ludus::inline analysis {

// What stands behind one step's result.
struct Grounds {
  const Observations& moves;  // of that step, after those of any earlier steps pooled with it
  const Classified& classified;
  int step;  // its place among the pooled steps
  std::function<const GradedPlay&(const Observation&)> play_of;
};

// "Goes to 78 and 89 (11 of 12 chances). Otherwise hurries with the largest number (38 of 41
// chances). Has not found 67 (0 of 5 chances)."
Message sentence_for(const StepResult& result, const Grounds& grounds);

// The moves that best told the stated strategy from its nearest rivals: "Game 2, the pupil's move
// 8: added 6, making 89."
std::vector<Message> telling_moves(const StepResult& result, const Grounds& grounds);

}  // namespace ludus::inline analysis
