#include "storage/trial/gates.h"

#include <fmt/core.h>

#include <algorithm>

#include "storage/system/clock.h"
#include "storage/trial/calendar.h"

namespace ludus::inline storage {
namespace {

bool is_open(const Study& study, const Visit& visit, const std::string& pupil,
             std::int64_t class_id, std::int64_t now) {
  const Protocol& protocol = study.needed_protocol();
  const std::optional<VisitWindow> window = window_of(study, visit.id, class_id);
  Query narrowest = study.database().query(
      "SELECT is_open, pupil IS NOT NULL, set_ms FROM gates WHERE visit = ? AND (pupil = ? OR"
      " (pupil IS NULL AND (class IS NULL OR class = ?)))"
      " ORDER BY pupil IS NULL, class IS NULL",
      {visit.id, pupil, class_id});
  if (narrowest.next() &&
      (!window || narrowest.small(1) != 0 || narrowest.integer(2) >= window->last_change(now)))
    return narrowest.small(0) != 0;
  return window ? window->holds(now) : &visit == protocol.visits.data() && !protocol.consent;
}

// A class of zero is everyone, unless there is a pupil.
void put_gate(Study& study, const std::string& visit, std::int64_t class_id,
              const std::string& pupil, bool is_open, std::vector<Pupil>& members) {
  Database& database = study.database();
  database.run(
      "DELETE FROM gates WHERE visit = ?1 AND ((?2 IS NULL AND ?3 IS NULL) OR class = ?2"
      " OR pupil = ?3 OR pupil IN (SELECT id FROM pupils WHERE pupils.class = ?2))",
      {visit, or_null(class_id), or_null(pupil)});
  database.run("INSERT INTO gates VALUES (?, ?, ?, ?, ?)",
               {visit, or_null(class_id), or_null(pupil), is_open ? 1 : 0, wall_clock_ms()});
  // Or whoever catches up next week would be held, or miss the start.
  if (!is_open && pupil.empty()) {
    database.run("DELETE FROM pace WHERE visit = ? AND class = coalesce(?, class)",
                 {visit, or_null(class_id)});
  }
  Query rows = database.query(
      "SELECT id FROM pupils WHERE NOT simulated AND class = coalesce(?, class) AND id = "
      "coalesce(?, id)",
      {or_null(class_id), or_null(pupil)});
  while (rows.next()) members.push_back(pupil_with_id(study, rows.text(0)));
}

}  // namespace

std::vector<std::int64_t> classes_in(const Study& study, const Audience& audience) {
  if (!audience.is_whole_school) return {class_id_of(study, audience.school, audience.class_name)};
  std::vector<std::int64_t> ids;
  for (Query rows = study.database().query("SELECT id FROM classes WHERE school = ? ORDER BY name",
                                           {school_id_of(study, audience.school)});
       rows.next();)
    ids.push_back(rows.integer(0));
  return ids;
}

std::vector<Pupil> set_gate(Study& study, const std::string& visit, const Audience& audience,
                            bool is_open) {
  study.needed_protocol().need_visit(visit);
  Transaction transaction(study.database());
  const bool has_classes = !audience.class_name.empty() || !audience.school.empty();
  std::vector<Pupil> members;
  for (const std::int64_t id :
       has_classes ? classes_in(study, audience) : std::vector<std::int64_t>{0})
    put_gate(study, visit, id, audience.pupil, is_open, members);
  const std::string who = audience.is_whole_school ? "school " + audience.school
                          : has_classes            ? "class " + audience.class_name
                          : audience.pupil.empty() ? "everyone"
                                                   : audience.pupil;
  log_staff_action(study, is_open ? "open" : "close", fmt::format("{} for {}", visit, who));
  transaction.commit();
  return members;
}

std::vector<const Visit*> due_visits(const Study& study, const std::string& pupil,
                                     const std::vector<SittingRecord>& sittings) {
  const auto class_id = study.database().integer("SELECT class FROM pupils WHERE id = ?", {pupil});
  std::vector<const Visit*> due;
  for (const Visit& visit : study.needed_protocol().visits) {
    if (is_open(study, visit, pupil, class_id, wall_clock_ms()) && !has_completed(sittings, visit))
      due.push_back(&visit);
  }
  // A visit with nothing in it for this pupil must not stand in the way of one that has.
  const std::string condition = pupil_with_id(study, pupil).condition;
  std::ranges::stable_partition(due, [&](const Visit* visit) { return visit->is_for(condition); });
  return due;
}

std::vector<std::string> visits_open_to_class(const Study& study, std::int64_t class_id,
                                              std::int64_t now) {
  std::vector<std::string> ids;
  for (const Visit& visit : study.needed_protocol().visits) {
    if (is_open(study, visit, "", class_id, now)) ids.push_back(visit.id);
  }
  return ids;
}

}  // namespace ludus::inline storage
