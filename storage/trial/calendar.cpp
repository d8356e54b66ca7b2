#include "storage/trial/calendar.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/problem.h"
#include "storage/study/pupils.h"
#include "storage/system/clock.h"

namespace ludus::inline storage {
namespace {

std::string zone_of_school(const Study& study, std::int64_t school_id) {
  Query latest = study.database().query(
      "SELECT zone FROM calendar WHERE school = ? ORDER BY set_ms DESC", {school_id});
  if (latest.next()) return latest.text(0);
  fail({.cause = msg("the school's time zone is not known yet."),
        .advice = msg("Give one such as Europe/Stockholm."),
        .terminal_advice = "Give it once, as --zone Europe/Stockholm."});
}

VisitWindow window_for(VisitDays days) {
  if (days.catch_up_days < 0 || days.catch_up_days > most_catch_up_days)
    fail(msg("catching up lasts from 0 to {most} days.", most_catch_up_days));
  if (days.last_day.empty()) days.last_day = days.first_day;
  VisitWindow window{
      days, start_of_day(days.first_day, 0, days.zone), start_of_day(days.last_day, 1, days.zone),
      start_of_day(days.last_day, 1 + days.catch_up_days, days.zone), wall_clock_ms()};
  if (days.last_day < days.first_day)
    fail(msg("the last day, {last}, is before the first.", days.last_day));
  return window;
}

}  // namespace

std::int64_t VisitWindow::last_change(std::int64_t wall_ms) const {
  std::int64_t latest = 0;
  for (const std::int64_t moment : {set_ms, opens_ms, late_ms, closes_ms}) {
    if (moment <= wall_ms) latest = std::max(latest, moment);
  }
  return latest;
}

std::optional<VisitWindow> window_of(const Study& study, const std::string& visit,
                                     std::int64_t class_id) {
  Query row = study.database().query(
      "SELECT first_day, last_day, catch_up_days, zone, opens_ms, late_ms, closes_ms, set_ms"
      " FROM calendar WHERE school = (SELECT school FROM classes WHERE id = ?1) AND visit = ?2"
      " AND coalesce(class, ?1) = ?1 ORDER BY class IS NULL",
      {class_id, visit});
  if (!row.next()) return std::nullopt;
  return VisitWindow{{row.text(0), row.text(1), row.small(2), row.text(3)},
                     row.integer(4),
                     row.integer(5),
                     row.integer(6),
                     row.integer(7)};
}

VisitDays set_visit_days(Study& study, const std::string& visit, const std::string& school,
                         const std::string& class_name, VisitDays days) {
  study.needed_protocol().need_visit(visit);
  Database& database = study.database();
  const std::int64_t class_id = class_name.empty() ? 0 : class_id_of(study, school, class_name);
  const std::int64_t school_id =
      class_id == 0 ? school_id_of(study, school)
                    : database.integer("SELECT school FROM classes WHERE id = ?", {class_id});
  if (days.zone.empty() && !days.first_day.empty()) days.zone = zone_of_school(study, school_id);
  const VisitWindow window = days.first_day.empty() ? VisitWindow{} : window_for(days);
  Transaction transaction(database);
  database.run(
      "DELETE FROM calendar WHERE visit = ?1 AND school = ?2 AND (?3 IS NULL OR class = ?3)",
      {visit, school_id, or_null(class_id)});
  if (!window.first_day.empty()) {
    database.run("INSERT INTO calendar VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {visit, school_id, or_null(class_id), window.first_day, window.last_day,
                  window.catch_up_days, window.zone, window.opens_ms, window.late_ms,
                  window.closes_ms, window.set_ms});
  }
  log_staff_action(study, "calendar",
                   fmt::format("{} for {}: {}", visit,
                               Pupil{.school = school, .class_name = class_name}.class_label(),
                               window.first_day.empty()
                                   ? "no days"
                                   : fmt::format("{} to {}, and {} to catch up", window.first_day,
                                                 window.last_day, window.catch_up_days)));
  transaction.commit();
  return static_cast<const VisitDays&>(window);
}

}  // namespace ludus::inline storage
