#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/results/cohort.h"
#include "analysis/stats/summary.h"

namespace ludus::inline analysis {

// One game in one step, with everyone who played it.
struct StepGroup {
  struct Member {
    const PupilResults* pupil;
    const StepResult* result;
  };

  std::vector<Member> members;  // never empty

  const StepResult& any() const { return *members.front().result; }
  // With one member standing for each team.
  std::vector<const StepResult*> distinct_results() const;
  Tally tally() const;
};

// The protocol's steps in order, then imported ones by name.
std::vector<StepGroup> group_by_step(const Protocol* protocol,
                                     const std::vector<const PupilResults*>& pupils);

// A cohort with every pupil's results in memory, for the terminal and the report.
class StudyResults : public Cohort {
 public:
  // `each` is called as by Cohort::analyse.
  StudyResults(const Study& study, bool want_simulated,
               const std::function<void(const PupilAnalysis&)>& each = {},
               TypedNames names = TypedNames::masked, const std::optional<OwnStrategies>& own = {});

  const std::vector<PupilResults>& pupils() const { return pupils_; }
  const std::vector<StepGroup>& steps() const { return steps_; }

 private:
  std::vector<PupilResults> pupils_;
  std::vector<StepGroup> steps_;
};

}  // namespace ludus::inline analysis
