#include "storage/copies/returned_pack.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/problem.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

// What a pack is given, and what lessons add to it. Any other table must be empty.
constexpr std::string_view tables_of_a_pack[] = {
    "allocations", "answer_marks",  "calendar",       "classes",
    "codes",       "consents",      "drafts",         "events",
    "gates",       "pace",          "pairings",       "partners",
    "pauses",      "plays",         "protocol_files", "protocol_versions",
    "pupils",      "reassignments", "runs",           "schools",
    "seats",       "sides",         "sittings",       "strategy_lists",
    "study",       "texts",         "tokens",         "waiting_follow_ups"};

// An altered view could show the checks below other rows than it shows the merge.
std::set<std::string> layout_of(const Study& study) {
  std::set<std::string> statements;
  for (Query rows = study.database().query("SELECT sql FROM sqlite_schema"); rows.next();)
    statements.insert(rows.text(0));
  return statements;
}

bool has_only_lessons(const Study& study, const Study& pack) {
  const Database& database = pack.database();
  if (layout_of(pack) != layout_of(study) || pack.protocol_version() > study.protocol_version())
    return false;
  for (Query tables = database.query("SELECT name FROM sqlite_schema WHERE type = 'table'");
       tables.next();) {
    if (std::ranges::count(tables_of_a_pack, tables.text(0)) == 0 &&
        database.integer(fmt::format("SELECT count(*) FROM {}", tables.text(0))) > 0)
      return false;
  }
  // With these sound, every row that is about a pupil is about one of the pack's.
  return !database.query("PRAGMA foreign_key_check").next() &&
         database.integer(
             "SELECT EXISTS (SELECT 1 FROM sittings WHERE origin NOT IN ('live', 'paired')) OR"
             " EXISTS (SELECT 1 FROM reassignments WHERE sitting NOT IN (SELECT id FROM sittings)"
             " OR pupil NOT IN (SELECT id FROM pupils))") == 0;
}

}  // namespace

void check_returned_pack(const Study& study, const Study& pack,
                         const std::function<bool(const Pupil&)>& is_senders) {
  const auto refuse = [&](Message cause) {
    fail_at(pack.path().string(), 0, std::move(cause),
            msg("Nothing was merged. Keep the file, and ask the researcher."));
  };
  if (pack.id() != study.id() || !pack.is_pack()) refuse(msg("it is not a pack of this trial."));
  if (!has_only_lessons(study, pack)) refuse(msg("it holds more than lessons add to a pack."));
  // A pupil who has been erased from the study since is known there only by a tombstone.
  std::set<std::string> known;
  for (const Pupil& pupil : all_pupils(study, Spares::all)) {
    if (is_senders(pupil)) known.insert(pupil.id);
  }
  for (const Pupil& pupil : all_pupils(pack, Spares::all)) {
    if (known.contains(pupil.id) || known.contains(tombstone_for(study, pupil.id))) continue;
    refuse(is_tombstone(pupil.id) && !has_pupil(study, pupil.id)
               ? msg("a pupil has been erased from it.")
               : msg("it has a pupil who is not in your classes."));
  }
}

}  // namespace ludus::inline storage
