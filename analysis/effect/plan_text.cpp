#include "analysis/effect/plan_text.h"

#include <algorithm>

#include "analysis/effect/effect.h"
#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/system/clock.h"
#include "storage/trial/frozen_plan.h"

namespace ludus::inline analysis {
namespace {

std::string outcomes_in_words(const std::vector<PlannedOutcome>& outcomes) {
  std::vector<std::string> each;
  for (const auto& [measure, baseline] : outcomes)
    each.push_back(with_adjustments(measure, baseline));
  return join(each, "; ");
}

std::string comparisons_in_words(const Protocol& protocol) {
  std::vector<std::string> each;
  for (const auto& [condition, reference] : protocol.analysis.contrasts)
    each.push_back(condition + " against " + reference);
  if (!each.empty()) return join(each, "; ");
  const std::vector<std::string>& conditions = protocol.design.conditions;
  return "each condition against " + (conditions.empty() ? "the control" : conditions[0]);
}

std::string model_in_words(const Protocol& protocol) {
  const std::vector<Assign> levels = planned_levels(&protocol);
  if (levels.empty()) return "one linear model of all conditions, fitted by least squares";
  return fmt::format(
      "one linear model of all conditions, with a random intercept for {}, fitted by REML with "
      "Satterthwaite's degrees of freedom",
      levels_in_words(levels));
}

std::string missing_data_in_words(const AnalysisPlan& plan) {
  if (plan.imputations == 0) return "complete cases only";
  return fmt::format(
      "complete cases; and beside them {} imputations of each missing primary outcome, within each "
      "condition, from the baseline measures, covariates and clusters",
      plan.imputations);
}

std::string when(const PlanMoment& moment) {
  return fmt::format(
      "on {}, after {}", iso_time(moment.wall_ms).substr(0, 10),
      moment.outcomes ? counted(*moment.outcomes, "outcome") : "an unknown number of outcomes");
}

}  // namespace

std::vector<std::string> deviations_of(const Study& study) {
  const std::optional<FrozenPlan> frozen = frozen_plan(study);
  std::vector<std::string> lines;
  for (int version = 2; version <= study.protocol_version(); ++version) {
    const PlanMoment moment = amendment(study, version);
    if (moment.outcomes == 0 && !(frozen && version > frozen->version)) continue;
    const Protocol &earlier = study.protocol_at(version - 1).protocol,
                   &later = study.protocol_at(version).protocol;
    if (earlier.analysis.primary.empty()) {
      if (!later.analysis.primary.empty())
        lines.push_back("The plan was added " + when(moment) + ".");
      continue;
    }
    const std::vector<PlanPart> before = plan_parts(earlier), after = plan_parts(later);
    for (std::size_t part = 0; part < before.size(); ++part) {
      if (before[part] == after[part]) continue;
      lines.push_back(fmt::format("{} changed from {} {}. It became {}.", before[part].label,
                                  before[part].text, when(moment), after[part].text));
    }
  }
  return lines;
}

std::string allocation_in_words(const Design& design) {
  if (design.conditions.empty()) return "assigned outside Ludus";
  const std::string how =
      fmt::format("by {} to the conditions {}", assign_names[static_cast<int>(design.assign)],
                  join_prose(design.conditions));
  if (design.from_list) return "assigned " + how + ", as the class lists gave them";
  return fmt::format(
      "randomised {}, in permuted blocks of {}{}", how, design.block,
      design.stratify.empty() ? "" : " stratified by " + join_prose(design.stratify));
}

std::vector<PlanPart> analysis_parts(const Protocol& protocol) {
  const AnalysisPlan& plan = protocol.analysis;
  return {
      {"Primary outcome", outcomes_in_words(plan.primary)},
      {"Secondary outcomes", outcomes_in_words(plan.secondary)},
      {"Baseline measures", join_prose(plan.before)},
      {"Covariates", join_prose(plan.covariates)},
      {"Model", model_in_words(protocol)},
      {"Comparisons", comparisons_in_words(protocol)},
      {"Further ranked measures", join_prose(plan.ordinal)},
      {"Subgroups", plan.subgroups.empty()
                        ? ""
                        : "the primary outcome by " + join_prose(plan.subgroups, "and by") +
                              ", with a test of the interaction"},
      {"Missing data", missing_data_in_words(plan)},
      {"Multiplicity", plan.corrects_p ? "Holm's correction, over the primary comparisons and "
                                         "separately over the secondary ones"
                                       : "no correction"},
      {"Effect among those who took part",
       plan.took_part.empty()
           ? ""
           : fmt::format("for the primary outcome, with assignment as the instrument, where taking "
                         "part means that {} is at least {}",
                         plan.took_part, decimal_text(plan.took_part_at_least))}};
}

std::vector<PlanPart> plan_parts(const Protocol& protocol) {
  std::vector<PlanPart> parts = {{"Allocation", allocation_in_words(protocol.design)}};
  for (const auto& [label, text] : analysis_parts(protocol))
    parts.push_back({label, text.empty() ? "none" : text});
  return parts;
}

std::string plan_text(const Study& study) {
  const Protocol& protocol = study.needed_protocol();
  if (protocol.analysis.primary.empty())
    fail("the protocol has no [analysis]. Add one with `ludus amend`.");
  std::string text =
      fmt::format("Analysis plan: {}\n\nProtocol: version {}, SHA-256 {}\n", protocol.title,
                  study.protocol_version(), study.protocol_at(study.protocol_version()).sha256);
  for (const Visit& visit : protocol.visits) {
    text += fmt::format("\nVisit {}\n", visit.id);
    for (const Step& step : visit.steps) {
      text += fmt::format("- {}: {}{}\n", step.id, step.settings.outline(),
                          step.only.empty() ? "" : ", only for " + join_prose(step.only));
      for (const auto& [condition, variant] : step.variants)
        text += fmt::format("  for {}: {}\n", condition, variant->settings.outline());
    }
  }
  text += '\n';
  for (const auto& [label, words] : plan_parts(protocol))
    text += fmt::format("{}: {}.\n", label, words);
  return text +
         "\nPupils are analysed as assigned. Tests are two-sided, at 0.05. Each difference is "
         "given with its 95% interval, and as Hedges' g. An outcome of 0 or 1 is tested by "
         "logistic regression, and a level or other rank by a proportional-odds model.\n";
}

std::vector<std::string> plan_history(const Study& study) {
  std::vector<std::string> lines = deviations_of(study);
  const std::optional<FrozenPlan> frozen = frozen_plan(study);
  if (frozen && lines.empty()) lines.emplace_back("It has not changed since.");
  lines.insert(lines.begin(), frozen ? fmt::format("The plan was frozen {}. Its SHA-256 is {}.",
                                                   when(*frozen), frozen->sha256)
                                     : "The plan has not been frozen.");
  return lines;
}

std::vector<std::string> doubts_about_plan(const Protocol& protocol) {
  const AnalysisPlan& plan = protocol.analysis;
  std::vector<std::string> names = plan.before;
  for (const PlannedOutcome& outcome : plan.outcomes()) names.push_back(outcome.measure);
  for (const std::vector<std::string>& list : {plan.covariates, plan.subgroups, {plan.took_part}})
    names.insert(names.end(), list.begin(), list.end());
  std::vector<std::string> known = protocol_measures(protocol), imported, doubts;
  known.insert(known.end(), protocol.covariates.begin(), protocol.covariates.end());
  known.insert(known.end(), {"class", "school", ""});
  for (const std::string& name : names) {
    if (std::ranges::count(known, lower_ascii(name)) + std::ranges::count(imported, name) > 0)
      continue;
    const std::string advice = suggestion(name, known);
    if (protocol.find_step(name.substr(0, name.find('.'))) == nullptr) {
      imported.push_back(name);
    } else {
      doubts.push_back(fmt::format("The analysis plan names {}, which that step may not measure.{}",
                                   name, advice.ends_with('?') ? " " + advice : ""));
    }
  }
  if (!imported.empty()) {
    doubts.push_back(fmt::format("No step measures {}, so the analysis plan needs {} imported.",
                                 join_prose(imported, "or"), imported.size() == 1 ? "it" : "them"));
  }
  return doubts;
}

}  // namespace ludus::inline analysis
