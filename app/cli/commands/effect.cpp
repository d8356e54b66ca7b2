#include <fmt/core.h>

#include "analysis/effect/plan_text.h"
#include "analysis/effect/planned.h"
#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/views/effect_rows.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

EffectQuestion question_from(const Call& call) {
  EffectQuestion question{
      .outcome = call.text("outcome"),
      .adjust_for = call.texts("covariate"),
      .control = call.text("control"),
      .by = call.text("by"),
      .imputations = static_cast<int>(call.integer("impute", 0, 2, most_imputations)),
      .took_part = call.text("took-part"),
      .took_part_at_least = call.decimal("at-least", 1, -1e9, 1e9)};
  if (call.has("baseline"))
    question.adjust_for.insert(question.adjust_for.begin(), call.text("baseline"));
  if (call.has("at-least") && !call.has("took-part"))
    throw UsageError("--at-least goes with --took-part.");
  try {
    if (call.has("cluster")) question.clusters = cluster_levels(split(call.text("cluster"), ','));
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
  for (const std::string& given : call.texts("contrast")) {
    const std::vector<std::string> pair = split(given, ',');
    if (pair.size() != 2)
      throw UsageError(
          fmt::format("--contrast takes two conditions, as games,usual; not '{}'.", given));
    question.contrasts.push_back({pair[0], pair[1]});
  }
  return question;
}

Json tested_json(const Tested& found, const std::string& estimate = "estimate") {
  return {{estimate, found.estimate}, {"se", found.se},       {"df", found.df}, {"p", found.p},
          {"ci_low", found.low},      {"ci_high", found.high}};
}

Json contrast_json(const Effect& effect, const Contrast& one) {
  std::vector<std::string> levels;
  for (const Assign level : effect.levels) levels.push_back(assign_names[static_cast<int>(level)]);
  const auto if_clustered = [&](const Json& value) { return levels.empty() ? Json() : value; };
  Json form = {{"condition", one.arm.condition}, {"n", effect.pupils}};
  form.update(tested_json(one.difference, "difference"));
  form.update({{"hedges_g", one.hedges_g.value},
               {"hedges_g_low", json_or_null(one.hedges_g.low)},
               {"hedges_g_high", json_or_null(one.hedges_g.high)},
               {"hedges_g_wwc", json_or_null(one.clearinghouse_g)},
               {"p_holm", one.p_holm},
               {"pooled_sd", effect.pooled_sd},
               {"outcome", effect.outcome},
               {"control", one.reference.condition},
               {"n_condition", one.arm.pupils},
               {"n_control", one.reference.pupils},
               {"cluster", if_clustered(join(levels, ","))},
               {"clusters_condition", if_clustered(one.arm.clusters)},
               {"clusters_control", if_clustered(one.reference.clusters)},
               {"icc", effect.iccs.empty() ? Json() : Json(effect.iccs[0])},
               {"left_out", Json::object()}});
  for (const auto& [reason, count] : effect.left_out) form["left_out"][reason] = count;
  if (effect.iccs.size() > 1) form["icc_inner"] = effect.iccs[1];
  if (one.interaction_p)
    form.update(
        {{"by", effect.by}, {"subgroup", one.subgroup}, {"interaction_p", *one.interaction_p}});
  if (one.log_odds)
    form.update(
        {{"odds_ratio", one.odds_ratio().estimate}, {"log_odds", tested_json(*one.log_odds)}});
  if (one.imputed) form["imputed"] = tested_json(*one.imputed);
  if (one.among_takers)
    form.update(
        {{"cace", tested_json(*one.among_takers)}, {"share_took_part", one.share_took_part}});
  return form;
}

void print_effect(const views::EffectRows& rows, std::string_view role, std::ostream& out) {
  out << '\n'
      << wrapped(role.empty() ? rows.title : fmt::format("{} ({})", rows.title, role))
      << wrapped(rows.pupils) << '\n'
      << aligned(rows.arms, 2) << '\n'
      << aligned(rows.contrasts, 2) << '\n';
  if (!rows.further.empty()) out << aligned(rows.further, 2) << '\n';
  for (const std::string& note : rows.notes) out << wrapped(note);
}

std::vector<PlannedEffect> models_asked_for(const Call& call, const EffectQuestion& question,
                                            const StudyResults& results) {
  const std::vector<Score> scores = scores_of(results);
  if (call.has("outcome"))
    return {{PlannedEffect::Role::unplanned, question, estimate_effect(results, scores, question)}};
  std::vector<PlannedEffect> models = planned_effects(results, scores);
  if (models.empty()) fail("the study has no two conditions to compare.");
  if (std::ranges::none_of(models, [](const auto& one) { return one.effect.has_value(); }))
    fail("{}", models[0].why_not);
  return models;
}

void run_effect(const Call& call) {
  const EffectQuestion question = question_from(call);
  const bool is_planned = !call.has("outcome");
  if (is_planned && call.values.size() > 1U + call.has("json") + call.has("simulated"))
    throw UsageError(
        "those flags need --outcome. Without it, the models are those of the analysis plan.");
  const Study study(call.text("STUDY"), Access::read);
  if (is_planned && (study.protocol() == nullptr || study.protocol()->analysis.primary.empty()))
    throw UsageError("give --outcome, since the study has no analysis plan.");
  const StudyResults results(study, call.has("simulated"));
  const std::vector<PlannedEffect> models = models_asked_for(call, question, results);

  std::vector<std::string> about, warnings;
  if (is_planned) {
    about = plan_history(study);
  } else if (question.contrasts.empty()) {
    const std::string& control = models[0].effect->arms[0].condition;
    about = {fmt::format("The control is {}{}.", control,
                         !question.control.empty() || control != conditions_of(results)[0] ? ""
                         : design_of(study) ? ", the design's first condition"
                                            : ", the first in alphabetical order")};
  }
  if (const auto coverage = results.coverage(); coverage.size() > 1)
    about.push_back(coverage.back());
  const bool is_json = call.has("json");
  for (const std::string& line : about)
    (is_json ? call.messages : call.out) << (is_json ? line + '\n' : wrapped(line));
  Json all = Json::array();
  for (const PlannedEffect& model : models) {
    if (!model.effect) {
      warnings.push_back(
          fmt::format("no estimate for {}: {}", model.question.outcome, model.why_not));
      continue;
    }
    const views::EffectRows rows(
        *model.effect, shows_holm(model, models, is_planned ? study.protocol() : nullptr));
    is_json ? call.note({rows.pupils})
            : print_effect(rows, is_planned ? model.role_name() : "", call.out);
    for (const Contrast& one : model.effect->contrasts) {
      all.push_back(contrast_json(*model.effect, one));
      all.back()["simulated"] = results.is_simulated();
      if (is_planned) all.back()["role"] = model.role_name();
    }
    for (const std::string& warning : model.effect->warnings) {
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    }
  }
  if (is_json) call.out << indented(all);
  for (const std::string& warning : warnings) call.note({"Warning: " + warning});
}

}  // namespace

Command effect_command() {
  return {
      "effect",
      "Estimate the effect of each condition, as planned or on any measure",
      {"STUDY"},
      {{"outcome", "M", "a column of scores.csv (default: the analysis plan's models)"},
       {"baseline", "M", "the same thing measured before, to adjust for"},
       {.name = "covariate",
        .value_name = "M",
        .help = "also adjust for a measure, a class list's covariate, class or school",
        .repeats = true},
       {"control", "C", "the condition to compare with, if not the first"},
       {.name = "contrast",
        .value_name = "A,B",
        .help = "compare A with B, in place of each with the control",
        .repeats = true},
       {"cluster", "LEVEL", "class, school, school,class or none, if not as planned or assigned"},
       {"by", "COVARIATE", "the effect in each of its subgroups, and the interaction"},
       {"impute", "N", "also impute missing outcomes, N times; 50 is usual"},
       {"took-part", "M", "also the effect among pupils for whom M is 1 or more (CACE)"},
       {"at-least", "N", "in place of that 1"},
       {"json", "", "write JSON"},
       simulated_flag},
      run_effect};
}

}  // namespace ludus::cli
