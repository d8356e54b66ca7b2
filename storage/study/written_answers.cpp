#include "storage/study/written_answers.h"

#include <fmt/core.h>

#include <map>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/system/crypto.h"

namespace ludus::inline storage {
namespace {

std::string answer_id(EventKey event) {
  return "w" + sha256_hex(fmt::format("{} {}", event.run, event.number)).substr(0, 12);
}

std::map<std::string, EventKey> answers_with_ids(const Study& study,
                                                 const std::vector<std::string>& ids) {
  std::map<std::string, EventKey> answers;
  for (const std::string& id : ids) answers[id];
  for (Query rows = study.database().query("SELECT run, number FROM texts"); rows.next();) {
    const EventKey event{rows.integer(0), rows.small(1)};
    if (const auto wanted = answers.find(answer_id(event)); wanted != answers.end())
      wanted->second = event;
  }
  for (const auto& [id, event] : answers) {
    if (event.run == 0)
      fail(msg("there is no written answer {id}, so nothing was marked.", in_quotes(id)));
  }
  return answers;
}

std::string_view mark_name(AnswerMark mark) { return answer_mark_names[static_cast<int>(mark)]; }

}  // namespace

bool has_mark(const Study& study, EventKey event, AnswerMark mark) {
  return study.database().integer(
             "SELECT count(*) FROM answer_marks WHERE run = ? AND number = ? AND mark = ? AND NOT "
             "is_lifted",
             {event.run, event.number, mark_name(mark)}) > 0;
}

std::vector<WrittenAnswer> written_answers_of(const Study& study, const std::string& pupil) {
  // CROSS JOIN keeps SQLite to this order, so that it never walks through a run's moves.
  Query rows = study.database().query(
      "SELECT texts.run, texts.number, sittings.id, protocol_version, events.visit, step, item,"
      " text, wall_ms, origin = 'live' AND NOT total(mark = 'read'), total(mark = 'flagged'),"
      " total(mark = 'withheld')"
      " FROM seats CROSS JOIN sittings ON sittings.id = seats.sitting"
      " CROSS JOIN runs ON runs.sitting = sittings.id CROSS JOIN texts ON texts.run = runs.id"
      " CROSS JOIN events ON events.run = texts.run AND events.number = texts.number"
      " LEFT JOIN answer_marks AS marks"
      "  ON marks.run = texts.run AND marks.number = texts.number AND NOT is_lifted"
      " WHERE pupil = ? AND events.seat = seats.seat GROUP BY 1, 2 ORDER BY wall_ms, 1, 2",
      {pupil});
  std::vector<WrittenAnswer> answers;
  while (rows.next()) {
    const EventKey event{rows.integer(0), rows.small(1)};
    answers.push_back({answer_id(event),
                       event,
                       pupil,
                       rows.integer(2),
                       rows.small(3),
                       rows.text(4),
                       rows.text(5),
                       rows.text(6),
                       rows.text(7),
                       rows.integer(8),
                       {rows.small(9) != 0, rows.small(10) != 0, rows.small(11) != 0}});
  }
  return answers;
}

int mark_answers(Study& study, const std::vector<std::string>& ids, AnswerMark mark, bool is_on,
                 std::string_view who) {
  constexpr const char* actions[][2] = {
      {"unread", "read"}, {"unflag", "flag"}, {"release", "withhold"}};
  std::vector<std::string> changed_ids;
  std::vector<EventKey> changed;
  for (const auto& [id, event] : answers_with_ids(study, ids)) {
    if (has_mark(study, event, mark) == is_on) continue;
    changed_ids.push_back(id);
    changed.push_back(event);
  }
  if (changed.empty()) return 0;
  Database& database = study.database();
  Transaction transaction(database);
  // The log is exported, so it names the answer but not the pupil.
  const Id action = log_staff_action(study, actions[static_cast<int>(mark)][is_on ? 1 : 0],
                                     fmt::format("by the {}: {}", who, join(changed_ids, " ")));
  for (const EventKey event : changed) {
    const auto put = [&](AnswerMark one) {
      database.run("INSERT INTO answer_marks VALUES (?, ?, ?, ?, 0)",
                   {event.run, event.number, mark_name(one), action});
    };
    if (is_on) {
      put(mark);
      if (!has_mark(study, event, AnswerMark::read)) put(AnswerMark::read);
    } else {
      database.run(
          "UPDATE answer_marks SET is_lifted = 1 WHERE run = ? AND number = ? AND mark = ?",
          {event.run, event.number, mark_name(mark)});
    }
  }
  transaction.commit();
  return static_cast<int>(changed.size());
}

void take_answer_marks(Study& study, const Study& copy) {
  for (Query rows = copy.database().query("SELECT * FROM answer_marks"); rows.next();) {
    study.database().run(
        "INSERT INTO answer_marks SELECT run, number, ?3, ?4, ?5 FROM texts"
        " WHERE run = ?1 AND number = ?2 ON CONFLICT DO UPDATE SET is_lifted = max(is_lifted, ?5)",
        {rows.integer(0), rows.integer(1), rows.text(2), rows.integer(3), rows.integer(4)});
  }
}

}  // namespace ludus::inline storage
