#include "storage/trial/directions.h"

#include "storage/system/clock.h"

namespace ludus::inline storage {

Pace pace_of(const Study& study, const std::string& visit, const std::string& pupil) {
  Query row = study.database().query(
      "SELECT held_before, brought_to, times_brought FROM pace JOIN pupils USING (class)"
      " WHERE visit = ? AND id = ?",
      {visit, pupil});
  return row.next() ? Pace{row.text(0), row.text(1), row.small(2)} : Pace{};
}

void set_pace(Study& study, const std::string& visit, const std::string& pupil, const Pace& pace) {
  study.database().run("REPLACE INTO pace SELECT ?, class, ?, ?, ? FROM pupils WHERE id = ?",
                       {visit, pace.held_before, pace.brought_to, pace.times_brought, pupil});
}

void set_paused(Study& study, const std::string& class_label, bool is_paused) {
  study.database().run("DELETE FROM pauses WHERE class = ?", {class_label});
  if (is_paused)
    study.database().run("INSERT INTO pauses VALUES (?, ?)", {class_label, wall_clock_ms()});
}

std::set<std::string> classes_paused_within(const Study& study, std::chrono::milliseconds time) {
  std::set<std::string> labels;
  Query rows = study.database().query("SELECT class FROM pauses WHERE wall_ms > ?",
                                      {wall_clock_ms() - time.count()});
  while (rows.next()) labels.insert(rows.text(0));
  return labels;
}

std::vector<Extra> waiting_follow_ups(const Study& study, const std::string& pupil) {
  std::vector<Extra> waiting;
  Query rows = study.database().query(
      "SELECT step, settings FROM waiting_follow_ups WHERE pupil = ? ORDER BY rowid", {pupil});
  while (rows.next()) waiting.push_back({rows.text(0), rows.text(1)});
  return waiting;
}

bool add_follow_up(Study& study, const std::string& pupil, const Extra& extra) {
  study.database().run("INSERT OR IGNORE INTO waiting_follow_ups VALUES (?, ?, ?)",
                       {pupil, extra.id, extra.settings});
  return study.database().integer("SELECT changes()") > 0;
}

bool remove_follow_up(Study& study, const std::string& pupil, const std::string& step) {
  study.database().run("DELETE FROM waiting_follow_ups WHERE pupil = ? AND step = ?",
                       {pupil, step});
  return study.database().integer("SELECT changes()") > 0;
}

}  // namespace ludus::inline storage
