#include "app/staff/view_forms.h"

#include "app/staff/action_forms.h"

namespace ludus {

LUDUS_FORM(Tally, best, errors, neutral, ungraded, best_by_chance, loss)
LUDUS_FORM(LevelCounts, at_level, partly_clear, unclear)
LUDUS_FORM(Estimate, value, low, high)
LUDUS_FORM(CurvePoint, play_number, pupils, accuracy, chance_accuracy, moves)
LUDUS_FORM(AnswerTally, questions, right, helped, median_ms)
LUDUS_FORM(TypeTally, type, level, questions, right, helped, median_ms)
LUDUS_FORM(MisconceptionFinding, id, chances, shown, probability)

}  // namespace ludus

namespace ludus::views {
namespace {

double seconds_since(std::chrono::steady_clock::time_point then) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - then).count();
}

}  // namespace

LUDUS_FORM(VisitRow, id, title)
LUDUS_FORM(Serving, urls, warnings, has_had_a_device)
LUDUS_FORM(Badge, label, level)
LUDUS_FORM(GameSummary::Row, pupil, badge, sentence, tally)
LUDUS_FORM(GameSummary::Group, badge, finding, question, names)
LUDUS_FORM(GameSummary, title, visit, game, options, tally, levels, curve, rows, groups)
LUDUS_FORM(FractionSummary::Step, id, tally, types)
LUDUS_FORM(FractionSummary::Row, pupil, tally, held)
LUDUS_FORM(FractionSummary::Misconception, id, names, judged)
LUDUS_FORM(FractionSummary, tally, steps, rows, misconceptions)
LUDUS_FORM(PupilStep::PlayLink, index, label)
LUDUS_FORM(PupilStep, title, badge, sentence, question, measures, evidence, own_words, plays)
LUDUS_FORM(PupilView, steps, other_answers)

void to_json(staff::Json& form, const PupilRow& row) {
  form = {{"id", row.pupil.id},
          {"name", row.name},
          {"takes_part", row.pupil.takes_part()},
          {"permission", row.permission},
          {"visits_begun", row.visits_begun},
          {"visits_completed", row.visits_completed},
          {"presence", nullptr}};
  if (!row.presence) return;
  form["presence"] = {{"visit", row.presence->visit},
                      {"step", row.presence->step},
                      {"progress", row.presence->progress},
                      {"share_done", row.presence->share_done},
                      {"is_over", row.presence->is_over},
                      {"seconds_since_input", seconds_since(row.presence->last_input)},
                      {"seconds_since_contact", seconds_since(row.presence->last_contact)}};
}

void to_json(staff::Json& form, const ClassRow& group) {
  form = {{"label", group.label},
          {"pupils", group.pupils},
          {"open_visits", group.open_visits},
          {"is_paused", group.is_paused}};
}

void to_json(staff::Json& form, const Overview& overview) {
  form = {{"title", overview.title},
          {"shows_results", overview.shows_results},
          {"asks_consent", overview.asks_consent},
          {"is_simulated", overview.is_simulated},
          {"covariates", overview.covariates},
          {"visits", overview.visits},
          {"classes", overview.classes},
          {"serving", overview.serving}};
}

void to_json(staff::Json& form, const LiveResults& live) {
  form = {{"class_label", live.class_label},
          {"games", live.results.games},
          {"fractions", live.results.fractions},
          {"pupils", staff::Json::object()},
          {"discoveries", staff::Json::object()}};
  for (const auto& [id, pupil] : live.pupils) form["pupils"][id] = *pupil;
  for (const auto& [id, found] : live.discoveries) {
    form["discoveries"][id] = {{"sentence", found.sentence},
                               {"seconds_ago", seconds_since(found.when)}};
  }
}

}  // namespace ludus::views
