#include "app/staff/view_forms.h"

#include "app/staff/action_table.h"
#include "app/staff/view_actions.h"
#include "app/views/step_results.h"
#include "storage/system/clock.h"

namespace ludus::inline analysis {

void to_json(staff::Json& form, const WalkthroughFrame& frame) {
  form = {{"scene", frame.scene},
          {"caption", frame.caption},
          {"comment", frame.comment},
          {"grade", frame.grade ? grade_name(*frame.grade) : ""}};
}

}  // namespace ludus::inline analysis

namespace ludus::views {

constexpr std::string_view tile_state_names[] = {"absent",  "working", "idle",
                                                 "cut-off", "stopped", "finished"};
constexpr std::string_view sign_kind_names[] = {"found", "needs-help", "not-trying"};

LUDUS_VIEW_FORM(VisitRow, id, title)
LUDUS_VIEW_FORM(Serving, urls, warnings, has_had_a_device)
LUDUS_ENUM_FORM(Tile::State, tile_state_names)
LUDUS_ENUM_FORM(Sign::Kind, sign_kind_names)
LUDUS_VIEW_FORM(Sign, kind, words)
LUDUS_VIEW_FORM(StepResults::Row, pupil, badge, sentence, accuracy)
LUDUS_VIEW_FORM(ClassMisconception, id, sentence, evidence, holders, question_type, question,
                prompt)
LUDUS_VIEW_FORM(StepResults, title, tally, visit, game, options, levels, curve, rows, is_extra,
                misconceptions)
LUDUS_VIEW_FORM(PupilStep::PlayLink, index, label)
LUDUS_VIEW_FORM(PupilStep, title, badge, sentence, question, measures, evidence, own_words, plays,
                progress)

void to_json(staff::Json& form, const PupilRow& row) {
  form = {{"id", row.pupil.id},
          {"name", row.name},
          {"takes_part", row.pupil.takes_part()},
          {"permission", row.permission},
          {"visits_begun", row.visits_begun},
          {"visits_completed", row.visits_completed},
          {"is_at_work", row.is_at_work()},
          {"presence", nullptr}};
  if (row.presence) form["presence"] = {{"visit", row.presence->visit}};
}

void to_json(staff::Json& form, const Overview& overview) {
  form = {{"title", overview.title},
          {"shows_results", overview.shows_results},
          {"asks_consent", overview.asks_consent},
          {"is_simulated", overview.is_simulated},
          {"is_trial", overview.is_trial},
          {"covariates", overview.covariates},
          {"visits", overview.visits},
          {"classes", staff::Json::array()},
          {"serving", overview.serving}};
  for (const ClassRow& group : overview.classes) {
    staff::Json days = staff::Json::object();
    for (const auto& [visit, window] : group.days) {
      days[visit] = static_cast<const VisitDays&>(window);
      days[visit]["is_now"] = window.holds(wall_clock_ms());
    }
    form["classes"].push_back({{"label", group.label},
                               {"school", group.school},
                               {"days", days},
                               {"pupils", group.pupils},
                               {"open_visits", group.open_visits},
                               {"is_paused", group.is_paused},
                               {"likely_visit", likely_visit(overview, group)}});
  }
}

void to_json(staff::Json& form, const LiveResults& live) {
  form = {{"steps", lay_out(live.results)}};
}

void to_json(staff::Json& form, const PupilView& pupil) {
  form = {{"steps", pupil.steps}, {"other_answers", pupil.other_answers}};
}

}  // namespace ludus::views

namespace ludus::staff {

LUDUS_EMPTY_FORM(ShowClasses)
LUDUS_FORM(ShowGrid, group, visit, hides_names)
LUDUS_VIEW_FORM(ShowGrid::Tile, pupil, name, state, doing, news, share_done, unread, flagged)
LUDUS_VIEW_FORM(ShowGrid::Result, tiles, summary)
LUDUS_FORM(ShowSigns, group, visit)
LUDUS_FORM(ShowScreen, pupil)
LUDUS_FORM(ShowResults, group)
LUDUS_FORM(ShowPupil, group, pupil)
LUDUS_FORM(ShowReplay, group, pupil, play)

void to_json(Json& form, const ShowScreen::Result& shown) {
  form = shown.screen_json.empty() ? Json() : Json::parse(shown.screen_json);
}

std::vector<ActionRoute> view_routes() {
  return routes_of<ShowClasses, ShowGrid, ShowSigns, ShowScreen, ShowResults, ShowPupil,
                   ShowReplay>();
}

}  // namespace ludus::staff
