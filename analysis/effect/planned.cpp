#include "analysis/effect/planned.h"

#include <algorithm>

#include "analysis/results/trial_figures.h"
#include "engine/core/error.h"

namespace ludus::inline analysis {
namespace {

using Role = PlannedEffect::Role;

// Imported scores have no step, and so are all of one kind.
std::string kind_of(const Score& score) {
  return score.step.empty() ? "" : score.name.substr(score.step.size());
}

std::vector<PlannedEffect> models_of(const AnalysisPlan& plan) {
  const auto question_for = [&](const PlannedOutcome& outcome) {
    EffectQuestion question{outcome.measure, outcome.baseline, "", plan.clusters, plan.contrasts};
    for (const std::string& name : plan.covariates) {
      if (std::ranges::count(outcome.baseline, name) == 0) question.adjust_for.push_back(name);
    }
    return question;
  };
  std::vector<PlannedEffect> models;
  for (const PlannedOutcome& outcome : plan.primary) {
    EffectQuestion& question =
        models.emplace_back(PlannedEffect{Role::primary, question_for(outcome)}).question;
    question.imputations = plan.imputations;
    question.took_part = plan.took_part;
    question.took_part_at_least = plan.took_part_at_least;
  }
  for (const PlannedOutcome& outcome : plan.secondary)
    models.push_back({Role::secondary, question_for(outcome)});
  for (const PlannedOutcome& outcome : plan.primary) {
    for (const std::string& covariate : plan.subgroups)
      models.emplace_back(PlannedEffect{Role::subgroups, question_for(outcome)}).question.by =
          covariate;
  }
  return models;
}

}  // namespace

std::vector<PlannedEffect> planned_models(const Cohort& cohort, const std::vector<Score>& scores) {
  if (conditions_of(cohort).size() < 2) return {};
  MainScores main = main_scores(cohort, scores);
  auto first =
      std::ranges::find(main.later, ".score", [](const Score* score) { return kind_of(*score); });
  if (first == main.later.end() && !main.later.empty()) --first;
  if (!main.later.empty()) std::rotate(main.later.begin(), first, first + 1);

  const Protocol* protocol = cohort.study().protocol();
  std::vector<PlannedEffect> models = models_of(protocol ? protocol->analysis : AnalysisPlan());
  for (const PlannedEffect& model : models)
    std::erase(main.later, find_score(scores, model.question.outcome));
  for (const Score* outcome : main.later) {
    EffectQuestion question{outcome->name};
    for (const Score* baseline : main.baseline) {
      if (kind_of(*baseline) == kind_of(*outcome)) question.adjust_for.push_back(baseline->name);
    }
    // With several candidates, none is chosen.
    if (question.adjust_for.size() > 1) question.adjust_for.clear();
    models.push_back({models.empty() ? Role::chosen : Role::unplanned, question});
  }
  return models;
}

void fit_planned(const Cohort& cohort, const std::vector<Score>& scores,
                 std::vector<PlannedEffect>& models) {
  std::map<Role, std::vector<Contrast*>> families;
  for (PlannedEffect& model : models) {
    try {
      if (find_score(scores, model.question.outcome) == nullptr)
        fail("no pupil has that measure yet.");
      model.effect = estimate_effect(cohort, scores, model.question);
      for (Contrast& contrast : model.effect->contrasts) families[model.role].push_back(&contrast);
    } catch (const Error& error) {
      model.why_not = error.what();
    }
  }
  for (const Role role : {Role::primary, Role::secondary}) correct_together(families[role]);
}

std::vector<PlannedEffect> planned_effects(const Cohort& cohort, const std::vector<Score>& scores) {
  std::vector<PlannedEffect> models = planned_models(cohort, scores);
  std::erase_if(models, [](const auto& one) { return one.role == Role::unplanned; });
  fit_planned(cohort, scores, models);
  return models;
}

bool shows_holm(const PlannedEffect& model, const std::vector<PlannedEffect>& models,
                const Protocol* protocol) {
  if (model.role == Role::subgroups || (protocol && !protocol->analysis.corrects_p)) return false;
  std::size_t family = 0;
  for (const PlannedEffect& other : models)
    family += other.role == model.role && other.effect ? other.effect->contrasts.size() : 0;
  return family > 1;
}

int count_outcomes(const Study& study, const std::vector<PlannedOutcome>& outcomes) {
  if (count_pupils(study, false) == 0) return 0;
  const StudyResults results(study, false);
  const std::vector<Score> scores = scores_of(results);
  std::vector<bool> has_one(results.size());
  for (const PlannedOutcome& outcome : outcomes) {
    const Score* score = find_score(scores, outcome.measure);
    for (std::size_t pupil = 0; score != nullptr && pupil < has_one.size(); ++pupil)
      has_one[pupil] = has_one[pupil] || score->values[pupil].has_value();
  }
  return static_cast<int>(std::ranges::count(has_one, true));
}

}  // namespace ludus::inline analysis
