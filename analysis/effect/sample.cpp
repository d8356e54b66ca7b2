#include "analysis/effect/sample.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/names.h"
#include "storage/table/records.h"
#include "storage/trial/cleaning.h"

namespace ludus::inline analysis {
namespace {

Covariate as_subgroups(Covariate covariate) {
  constexpr std::size_t most_subgroups = 30;
  std::map<double, double> places;
  for (const std::optional<double>& value : covariate.values) {
    if (value) places[*value];
  }
  if (places.size() > most_subgroups) {
    fail("'{}' has {} values, and subgroups need at most {}. Import a column of bands for it.",
         covariate.name, places.size(), most_subgroups);
  }
  if (!covariate.categories.empty()) return covariate;
  for (auto& [value, place] : places) {
    place = static_cast<double>(covariate.categories.size());
    covariate.categories.push_back(decimal_text(value));
  }
  for (std::optional<double>& value : covariate.values) {
    if (value) value = places[*value];
  }
  return covariate;
}

std::pair<Sample::Stage, std::string> fate_of(const Sample& sample, const Pupil& one,
                                              std::size_t row) {
  using enum Sample::Stage;
  if (!one.takes_part()) return {out, standing_name(one.standing)};
  if (Cleaned(sample.cohort.study(), one.id).why_excluded) return {out, "excluded"};
  if (one.condition.empty()) return {unallocated, "no condition"};
  if (!sample.outcome.values[row]) return {lost, "missing " + sample.outcome.name};
  for (const Covariate& covariate : sample.covariates) {
    if (!covariate.values[row]) return {incomplete, "missing " + covariate.name};
  }
  if (sample.subgroups && !sample.subgroups->values[row])
    return {incomplete, "missing " + sample.subgroups->name};
  for (std::size_t level = 0; level < sample.levels.size(); ++level) {
    if (sample.clusters[level][row].empty())
      return {incomplete, "no " + assign_names[static_cast<int>(sample.levels[level])]};
  }
  return {analysed, ""};
}

// An effect cannot be had from a subgroup that lacks one of the conditions.
void drop_thin_subgroups(Sample& sample) {
  const Sample::Rows rows = sample.analysed_in(Sample::every_arm);
  std::set<int> arms;
  std::map<double, std::set<int>> arms_by_subgroup;
  for (const std::size_t row : rows) {
    arms.insert(sample.members[row].arm);
    arms_by_subgroup[*sample.subgroups->values[row]].insert(sample.members[row].arm);
  }
  for (const std::size_t row : rows) {
    if (arms_by_subgroup[*sample.subgroups->values[row]] == arms) continue;
    sample.members[row].stage = Sample::Stage::incomplete;
    sample.members[row].reason = "in a subgroup that lacks a condition";
  }
}

std::vector<std::string> two_or_more(std::vector<std::string> conditions) {
  if (conditions.size() >= 2) return conditions;
  fail(
      "the study has {}, so there is nothing to compare. Conditions come from `ludus allocate`, "
      "or from a condition column in an import.",
      conditions.empty() ? "no conditions" : "only the condition '" + conditions[0] + "'");
}

}  // namespace

Covariate covariate_named(const Cohort& cohort, const std::vector<Score>& scores,
                          const std::string& name) {
  std::vector<std::string> listed = class_list_covariates(cohort);
  listed.insert(listed.end(), {"class", "school"});
  const auto found = std::ranges::find(listed, column_key(name), column_key);
  return found != listed.end() ? Covariate::listed(cohort, *found)
                               : Covariate::of(needed_score(scores, name, listed));
}

Variable variable_of(const Covariate& covariate, const Sample::Rows& rows) {
  Variable made{"'" + covariate.name + "'", {}, !covariate.categories.empty()};
  RunningMean known;
  for (const std::size_t row : rows) {
    if (covariate.values[row]) known.add(*covariate.values[row]);
  }
  for (const std::size_t row : rows)
    made.values.push_back(covariate.values[row].value_or(made.is_category ? -1 : known.value()));
  return made;
}

std::vector<Assign> planned_levels(const Protocol* protocol) {
  if (protocol == nullptr) return {};
  if (protocol->analysis.clusters) return *protocol->analysis.clusters;
  const Design& design = protocol->design;
  if (design.conditions.empty() || design.assign == Assign::pupil) return {};
  return {design.assign};
}

Sample::Sample(const Cohort& everyone, const std::vector<Score>& scores,
               const EffectQuestion& question)
    : cohort(everyone),
      conditions(two_or_more(conditions_of(cohort))),
      outcome(needed_score(scores, question.outcome)),
      levels(question.clusters.value_or(planned_levels(cohort.study().protocol()))),
      clusters(nested_clusters(cohort, levels)) {
  if (!question.control.empty()) {
    const auto control = conditions.begin() + arm_named(question.control);
    std::rotate(conditions.begin(), control, control + 1);
  }
  for (const std::string& name : question.adjust_for) {
    Covariate covariate = covariate_named(cohort, scores, name);
    if (covariate.name == outcome.name ||
        std::ranges::count(covariates, covariate.name, &Covariate::name) > 0)
      fail("'{}' is in the model twice. Name it once.", covariate.name);
    covariates.push_back(std::move(covariate));
  }
  if (!question.by.empty()) {
    subgroups = as_subgroups(covariate_named(cohort, scores, question.by));
    // The subgroups' own terms adjust for it.
    std::erase_if(covariates, [&](const Covariate& one) { return one.name == subgroups->name; });
  }
  cohort.for_each([&](const Pupil& one) {
    auto [stage, reason] = fate_of(*this, one, members.size());
    const auto arm = std::ranges::find(conditions, one.condition) - conditions.begin();
    members.push_back({one.id, static_cast<int>(arm), stage, std::move(reason)});
  });
  if (subgroups) drop_thin_subgroups(*this);
}

int Sample::arm_named(const std::string& condition) const {
  const auto found = std::ranges::find(conditions, name_key(condition), name_key);
  if (found == conditions.end())
    fail("there is no condition '{}'. {}", condition, suggestion(condition, conditions));
  return static_cast<int>(found - conditions.begin());
}

Sample::Rows Sample::rows_where(const std::function<bool(const Member&, std::size_t)>& test) const {
  Rows rows;
  for (std::size_t row = 0; row < members.size(); ++row) {
    if (test(members[row], row)) rows.push_back(row);
  }
  return rows;
}

Sample::Rows Sample::analysed_in(int arm) const {
  return rows_where([&](const Member& one, std::size_t) {
    return one.stage == Stage::analysed && (arm == every_arm || one.arm == arm);
  });
}

Model Sample::model_of(const Rows& rows) const {
  Model model{{"'" + outcome.name + "'"}};
  for (const std::size_t row : rows)
    model.outcome.values.push_back(outcome.values[row].value_or(NAN));
  for (const Covariate& covariate : covariates)
    model.predictors.push_back(variable_of(covariate, rows));
  for (std::size_t level = 0; level < levels.size(); ++level) {
    Clusters& made =
        model.levels.emplace_back(Clusters{assign_names[static_cast<int>(levels[level])]});
    std::map<std::string_view, int> numbers;
    for (const std::size_t row : rows)
      made.of.push_back(numbers.emplace(clusters[level][row], numbers.size()).first->second);
  }
  // With one class to a school, the two variances are one.
  if (levels.size() == 2 && model.levels[0].count() == model.levels[1].count())
    model.levels.pop_back();
  return model;
}

}  // namespace ludus::inline analysis
