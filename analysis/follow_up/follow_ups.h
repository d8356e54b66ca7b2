#pragma once

// What a pupil could do next, as steps that are ready to run.

#include <optional>
#include <vector>

#include "analysis/results/fraction_figures.h"
#include "protocols/model/extra.h"

namespace ludus::inline analysis {

struct FollowUp {
  Extra extra;
  Message label;  // for the teacher's button
  bool is_advised = false;
  bool is_more_of_the_same = false;
};

// Those that need no result. There are none unless the step has a game or the bank's fractions.
std::vector<FollowUp> follow_ups_to(const Step& step);
// The first is advised, and suits what the moves have shown.
std::vector<FollowUp> follow_ups_for(const Protocol* protocol, const Pupil& pupil,
                                     const StepResult& result);
// New questions of the types and levels that these answers were to.
std::optional<FollowUp> practice_for(const FractionAnswers& answers);

// For the pupil's last game or fraction step in a visit, with the advised one first. With no
// results there, they are those of the visit's last such step.
std::vector<FollowUp> latest_follow_ups(const Protocol& protocol, const Visit& visit,
                                        const PupilResults& pupil);
// The first of those that is not just more of the same, if there is one.
const FollowUp& extension_among(const std::vector<FollowUp>& follow_ups);

}  // namespace ludus::inline analysis
