#include "storage/copies/verify.h"

#include <algorithm>

#include "engine/core/error.h"
#include "protocols/sitting/sitting.h"
#include "storage/study/log.h"

namespace ludus::inline storage {
namespace {

void check_file(const Database& database, Verification& found) {
  for (Query rows = database.query("PRAGMA integrity_check(10)"); rows.next();) {
    if (rows.text(0) != "ok") found.problems.push_back("The file is damaged: " + rows.text(0));
  }
  Query orphans = database.query(
      "SELECT \"table\", parent, count(*) FROM pragma_foreign_key_check GROUP BY 1, 2");
  while (orphans.next()) {
    found.problems.push_back(fmt::format("Missing: rows of '{}' that {} rows of '{}' refer to.",
                                         orphans.text(1), orphans.integer(2), orphans.text(0)));
  }
  Query unplayed = database.query(
      "SELECT sitting FROM plays WHERE id NOT IN (SELECT play FROM events WHERE kind = 'play' AND "
      "play IS NOT NULL)"
      " UNION SELECT id FROM sittings WHERE NOT EXISTS (SELECT 1 FROM runs WHERE sitting = "
      "sittings.id) OR NOT EXISTS (SELECT 1 FROM seats WHERE sitting = sittings.id)");
  while (unplayed.next())
    found.problems.push_back(
        fmt::format("Missing: part of sitting {}.", id_text('s', unplayed.integer(0))));
}

void check_seals(const Study& study, Verification& found) {
  Query runs =
      study.database().query("SELECT id, sitting, length, seal FROM runs WHERE NOT inherited");
  while (runs.next()) {
    const Run run{runs.integer(0), runs.integer(1)};
    const std::string whose =
        run.sitting == 0 ? "a staff action" : "sitting " + id_text('s', run.sitting);
    const std::int64_t count =
        study.database().integer("SELECT count(*) FROM events WHERE run = ?", {run.id});
    found.events += count;
    if (count < runs.integer(2)) {
      found.problems.push_back(fmt::format("Missing: {} of the {} events of run {}, in {}.",
                                           runs.integer(2) - count, runs.integer(2), run.id,
                                           whose));
      continue;
    }
    std::int64_t seal = 0;
    try {
      for (const Event& event : events_of(study, run)) seal = sealed(seal, event);
    } catch (const Error&) {
      seal = ~runs.integer(3);
    }
    if (seal != runs.integer(3))
      found.problems.push_back(
          fmt::format("Altered: run {}, in {}, is not as it was written.", run.id, whose));
  }
}

// An import follows no protocol, and an erased seat has lost its answers, so only games replay.
void replay_games(const SittingRecord& sitting) {
  std::unique_ptr<Play> play;
  for (const Event& event : sitting.events) {
    if (event.kind == EventKind::play) play = start_play(*event.start);
    if (event.kind != EventKind::move && event.kind != EventKind::setup) continue;
    if (!play) fail("a move belongs to no play.");
    play->apply(event.value, event.attachment);
  }
}

void replay(const Study& study, const SittingRecord& record) {
  if (record.origin == Origin::imported || std::ranges::count(record.pupils, "") > 0)
    return replay_games(record);
  const Visit* visit = study.protocol_at(record.protocol_version).protocol.find_visit(record.visit);
  if (visit == nullptr) fail("the protocol has no visit '{}'.", record.visit);
  Sitting sitting(*visit, static_cast<int>(record.pupils.size()));
  for (const Event& event : record.events) sitting.apply(event);
}

}  // namespace

Verification verify(const Study& study) {
  Verification found;
  check_file(study.database(), found);
  check_seals(study, found);
  for (Query ids = study.database().query("SELECT id FROM sittings"); ids.next();
       ++found.sittings) {
    try {
      replay(study, sitting_with_id(study, ids.integer(0)));
    } catch (const std::exception& error) {
      found.problems.push_back(fmt::format("Illegal: sitting {} does not replay: {}",
                                           id_text('s', ids.integer(0)), error.what()));
    }
  }
  return found;
}

}  // namespace ludus::inline storage
