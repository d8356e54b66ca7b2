#pragma once

// Who went through a trial, and how its conditions compare.

#include <optional>
#include <string>
#include <vector>

#include "analysis/results/arms.h"

namespace ludus::inline analysis {

// The scores that stand for a whole test, scale or game, without their items and details.
struct MainScores {
  // From a step of the first visit that comes before any play, or imported under a name with the
  // word pre, pretest, baseline or before.
  std::vector<const Score*> baseline;
  std::vector<const Score*> later;
};

MainScores main_scores(const Cohort& cohort, const std::vector<Score>& scores);

struct FlowGroup {
  std::string condition;
  int pupils = 0;
  int clusters = 0;
  int no_consent = 0;
  int withdrawn = 0;
  // These count only those who take part.
  std::vector<int> completed;  // for each of Flow::visits
  std::vector<int> measured;   // for each of Flow::outcomes

  int taking_part() const { return pupils - no_consent - withdrawn; }
};

struct Flow {
  Assign assign = Assign::pupil;
  std::vector<std::string> visits;
  std::vector<std::string> outcomes;
  FlowGroup unallocated;
  std::vector<FlowGroup> arms;
};

Flow flow_of(const StudyResults& results, const std::vector<const Score*>& outcomes);

// A covariate's values in each condition, among the pupils who take part and have one. The
// condition "" is everyone.
std::vector<std::vector<double>> values_by_condition(const StudyResults& results,
                                                     const Covariate& covariate,
                                                     const std::vector<std::string>& conditions);

// The difference of the means over the pooled SD.
std::optional<double> standardised_difference(const std::vector<double>& arm,
                                              const std::vector<double>& control);

}  // namespace ludus::inline analysis
