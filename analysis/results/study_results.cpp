#include "analysis/results/study_results.h"

#include <map>
#include <set>

namespace ludus::inline analysis {

std::vector<StepGroup> group_by_step(const Protocol* protocol,
                                     const std::vector<const PupilResults*>& pupils) {
  std::map<StepKey, StepGroup> groups;
  for (const PupilResults* pupil : pupils) {
    for (const StepResult& result : pupil->steps)
      groups[step_key(protocol, result)].members.push_back({pupil, &result});
  }
  std::vector<StepGroup> ordered;
  for (auto& [key, group] : groups) ordered.push_back(std::move(group));
  return ordered;
}

std::vector<const StepResult*> StepGroup::distinct_results() const {
  std::vector<const StepResult*> results;
  std::set<std::string_view> teams;
  for (const Member& member : members) {
    if (member.result->team.empty() || teams.insert(member.result->team).second)
      results.push_back(member.result);
  }
  return results;
}

Tally StepGroup::tally() const {
  Tally total;
  for (const StepResult* result : distinct_results()) total += result->measures.tally;
  return total;
}

StudyResults::StudyResults(const Study& study, bool want_simulated,
                           const std::function<void(const PupilAnalysis&)>& each, TypedNames names,
                           const std::optional<OwnStrategies>& own)
    : Cohort(study, want_simulated, "", own) {
  pupils_.reserve(size());
  analyse(names, [&](PupilAnalysis& analysis) {
    if (each) each(analysis);
    pupils_.push_back(std::move(static_cast<PupilResults&>(analysis)));
  });
  std::vector<const PupilResults*> everyone;
  for (const PupilResults& pupil : pupils_) everyone.push_back(&pupil);
  steps_ = group_by_step(study.protocol(), everyone);
}

}  // namespace ludus::inline analysis
