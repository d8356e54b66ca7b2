#include "app/staff/trial/trial_actions.h"

#include <algorithm>

#include "analysis/effect/plan_text.h"
#include "analysis/effect/planned.h"
#include "analysis/export/csv.h"
#include "app/staff/action_table.h"
#include "app/views/effect_rows.h"
#include "storage/system/clock.h"
#include "storage/trial/frozen_plan.h"

namespace ludus::views {

LUDUS_VIEW_FORM(VisitProgress, school, class_name, visit, pupils, started, finished, due, missing,
                awaiting_permission, days, signs)
LUDUS_VIEW_FORM(EffectRows, title, arms, contrasts, further, pupils, notes)

void to_json(staff::Json& form, const Progress& progress) {
  form = {{"is_simulated", progress.is_simulated},
          {"visits", staff::Json::array()},
          {"rows", progress.rows}};
  for (const VisitRow& visit : progress.visits)
    form["visits"].push_back({{"id", visit.id}, {"title", visit.title}});
}

}  // namespace ludus::views

namespace ludus::staff {

VisitDays SetDays::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    // With neither name, it is for the classes that have no school.
    if (group.label().empty() &&
        std::ranges::count(views::all_classes(study), "", &views::ClassName::school) == 0)
      fail(msg("say which school or class is meant."));
    const views::ClassName found = group.name.empty() ? group : views::find_class(study, group);
    return set_visit_days(study, visit, found.school, found.name, days);
  });
}

views::Progress ShowProgress::run(StudyService& service) const {
  return views::progress_of(service.snapshot(), wall_clock_ms());
}

std::string progress_csv(const views::Progress& progress) {
  std::string text =
      csv_line({"school", "class", "visit", "pupils", "started", "finished", "due", "missing",
                "awaiting_permission", "first_day", "last_day", "catch_up_days", "zone", "signs"},
               "\n");
  for (const views::VisitProgress& row : progress.rows) {
    const VisitDays days = row.days.value_or(VisitDays{});
    append_csv_line(text,
                    {row.school, row.class_name, row.visit, row.pupils, row.started, row.finished,
                     row.due, row.missing, row.awaiting_permission, days.first_day, days.last_day,
                     row.days ? Cell(days.catch_up_days) : Cell(), days.zone,
                     std::string(sentences(row.signs))},
                    "\n");
  }
  return text;
}

ShowPlan::Result ShowPlan::run(StudyService& service) const {
  return service.study().use([](Study& study) -> Result {
    if (study.protocol() == nullptr || study.protocol()->analysis.primary.empty()) return {};
    return {plan_text(study), plan_history(study), frozen_plan(study).has_value()};
  });
}

Json ShowEffects::run(StudyService& service) const {
  const Study study = service.snapshot();
  const StudyResults results(study, false);
  const std::vector<Score> scores = scores_of(results);
  std::vector<PlannedEffect> models;
  if (outcome.empty()) {
    models = planned_effects(results, scores);
  } else {
    const EffectQuestion question{outcome, those_given({baseline})};
    models = {
        {PlannedEffect::Role::unplanned, question, estimate_effect(results, scores, question)}};
  }
  Json shown = {
      {"coverage", results.coverage()}, {"measures", Json::array()}, {"models", Json::array()}};
  for (const Score& score : scores) shown["measures"].push_back(score.name);
  for (const PlannedEffect& model : models) {
    Json form = {{"role", model.role_name()},
                 {"outcome", model.question.outcome},
                 {"why_not", model.why_not}};
    if (model.effect) {
      form["rows"] = views::EffectRows(
          *model.effect, shows_holm(model, models, outcome.empty() ? study.protocol() : nullptr));
      form["warnings"] = model.effect->warnings;
    }
    shown["models"].push_back(std::move(form));
  }
  return shown;
}

LUDUS_EMPTY_FORM(ShowProgress)
LUDUS_EMPTY_FORM(ShowPlan)
LUDUS_VIEW_FORM(ShowPlan::Result, text, history, is_frozen)
LUDUS_FORM(ShowEffects, outcome, baseline)

std::vector<ActionRoute> trial_routes() {
  return routes_of<SetDays, ShowProgress, ShowPlan, ShowEffects>();
}

}  // namespace ludus::staff
