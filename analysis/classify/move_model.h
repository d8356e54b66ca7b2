#pragma once

#include <memory>
#include <vector>

#include "analysis/classify/hypotheses.h"
#include "analysis/classify/learned_habit.h"
#include "analysis/classify/likelihood.h"

namespace ludus::inline analysis {

// How likely each hypothesis makes one pupil's next move.
class MoveModel {
 public:
  // The hypotheses must outlive this.
  explicit MoveModel(const Hypotheses& hypotheses)
      : hypotheses_(&hypotheses), learned_(hypotheses.knowledge), ratios_(hypotheses.all.size()) {}

  // One for each hypothesis. They last until the next call.
  const std::vector<BySlip>& ratios(const Evidence& evidence);
  // For the move whose ratios were last asked for.
  void learn(const Evidence& evidence) { learned_.learn(evidence); }

 private:
  // What is worked out once from a position's scores, and serves for any move.
  struct Weighed;

  void weigh_pairs(const Evidence& evidence);
  void weigh_degrees(const Evidence& evidence);
  BySlip habit_share(std::size_t kind, const Hypothesis& pair, const Evidence& evidence) const;

  const Hypotheses* hypotheses_;
  LearnedHabit learned_;
  std::vector<BySlip> habit_ratios_;
  std::vector<BySlip> ratios_;
  std::shared_ptr<const Weighed> weighed_;
};

}  // namespace ludus::inline analysis
