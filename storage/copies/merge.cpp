#include "storage/copies/merge.h"

#include <map>
#include <set>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/copies/backup_folder.h"
#include "storage/copies/copy_error.h"
#include "storage/copies/merge_tables.h"
#include "storage/copies/refusals.h"
#include "storage/copies/verify.h"
#include "storage/sqlite/side_files.h"
#include "storage/study/comments.h"
#include "storage/study/names_file.h"
#include "storage/system/output.h"
#include "storage/system/progress.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

// A file is in write-ahead mode only while it is served.
bool lacks_its_wal(const fs::path& file) {
  return header_of(file).is_write_ahead && !fs::exists(with_ending(file, "-wal"));
}

// Opening a crashed or older study rewrites it, so the user's file is never opened itself.
fs::path scratch_copy_of(const fs::path& copy, const fs::path& folder) {
  if (!fs::is_regular_file(copy)) fail(msg("{file}: there is no such file.", copy.string()));
  const fs::path scratch_copy = folder / copy.filename();
  copy_files(copy, scratch_copy, {"", "-journal", "-wal", "-names"});
  return scratch_copy;
}

void note_attendance(const Study& copy, std::set<std::pair<std::string, std::string>>& expected) {
  Query rows = copy.database().query(
      copy.is_pack() && copy.database().integer("SELECT count(*) FROM gates WHERE is_open") == 1
          ? "SELECT visit, pupils.id FROM gates, pupils WHERE is_open"
          : "SELECT DISTINCT visit, classmate.id FROM sittings JOIN seats ON sitting = "
            "sittings.id JOIN pupils ON pupils.id = pupil"
            " JOIN pupils AS classmate USING (class) WHERE origin = 'live'");
  while (rows.next()) expected.emplace(rows.text(0), rows.text(1));
}

// Each import makes sittings of its own, so rows that were imported on both sides would count
// twice.
void drop_repeated_imports(const Study& study, Study& scratch_copy) {
  std::map<Id, std::set<bool>> are_repeats;
  Database& copy = scratch_copy.database();
  for (Query rows = copy.query("SELECT sha256, occurrence, sitting FROM imported_rows");
       rows.next();) {
    const Id sitting = rows.integer(2);
    are_repeats[sitting].insert(
        study.database().integer(
            "SELECT sitting != ? FROM imported_rows WHERE sha256 = ? AND occurrence = ?",
            {sitting, rows.text(0), rows.integer(1)}) != 0);
  }
  Transaction transaction(copy);
  for (const auto& [sitting, findings] : are_repeats) {
    if (findings.size() > 1) {
      fail(
          msg("it imported a file of which the study has only some rows. Import that file into the "
              "study too, then merge again."));
    }
    if (findings.contains(true)) delete_sitting(copy, sitting);
  }
  transaction.commit();
}

void share_reassignments(Study& study, Study& scratch_copy) {
  follow_reassignments(study, scratch_copy);
  Transaction transaction(scratch_copy.database());
  follow_reassignments(scratch_copy, study);
  transaction.commit();
}

// Returns true if the copy had erased someone whom the study had not.
bool take_in(Study& study, Study& copy, std::shared_ptr<const NameMask>& mask,
             std::vector<std::string>& passed_over) {
  if (copy.id() != study.id())
    fail(
        msg("it is a copy of another study. Only packs and copies of {file} can be merged into it.",
            study.path().string()));
  const Verification checked = verify(copy);
  if (!checked.problems.empty())
    fail(msg("it is damaged, so leave it out and keep it as it is. {reason}",
             checked.problems.front()));
  share_reassignments(study, copy);
  const bool has_erased = share_erasures(study, copy, mask);
  drop_repeated_imports(study, copy);
  std::vector<Person> newcomers;
  for (const auto& [id, person] : read_people_if_there(copy)) {
    if (!has_pupil(study, id)) newcomers.push_back(person);
  }
  if (!newcomers.empty()) mask.reset();
  merge_people(study, copy);
  passed_over = drop_work_without_consent(study, copy);
  merge_work(study, copy);
  if (!names_are_missing(study)) {
    add_people(study, newcomers);
    take_comments(study, copy);
  }
  return has_erased;
}

}  // namespace

Merged merge(Study& study, const std::vector<fs::path>& copies, const fs::path& folder) {
  study.need_master(msg("Only the master study, which it was made from, can take in copies."));
  Database& database = study.database();
  const auto count = [&](std::string_view table) {
    return database.integer(fmt::format("SELECT count(*) FROM {}", table));
  };
  Merged merged{-count("sittings"), -count("events")};
  std::set<std::pair<std::string, std::string>> expected;
  bool has_erased = false;
  std::shared_ptr<const NameMask> mask;
  Transaction transaction(database);
  for (std::size_t done = 0; done < copies.size(); ++done) {
    report_progress(done, copies.size());
    const fs::path& copy = copies[done];
    if (fs::exists(folder / copy) && fs::equivalent(folder / copy, study.path())) continue;
    const ScratchFolder scratch(study.real_path());
    const fs::path scratch_copy = scratch_copy_of(folder / copy, scratch.path());
    if (lacks_its_wal(scratch_copy)) {
      merged.warnings.push_back(
          msg("Warning: {file} was copied while it was served, or after a crash, and may lack its "
              "last moves. Fetch {file}-wal too, and merge again.",
              copy.string()));
    }
    try {
      Study opened(scratch_copy, Access::write);
      std::vector<std::string> passed_over;
      has_erased |= take_in(study, opened, mask, passed_over);
      if (!passed_over.empty()) {
        merged.warnings.push_back(
            msg("Passed over the work of {count, plural, one {# pupil} other {# pupils}} with no "
                "consent, or withdrawn: {passed_over}. {copy} still holds it, so delete that file "
                "when you have done.",
                std::ssize(passed_over), and_list({passed_over.begin(), passed_over.end()}),
                copy.string()));
      }
      note_attendance(opened, expected);
    } catch (const Error& error) {
      fail_for_original(error, scratch_copy, copy, msg("Nothing was merged."));
    }
  }
  transaction.commit();
  study.read_protocols();
  if (has_erased) {
    clear_traces(study);
    merged.warnings.push_back(sentences(
        {msg("A pupil who was erased from a copy is now erased here too."), erasure_reminder}));
  }
  merged.new_sittings += count("sittings");
  merged.new_events += count("events");
  for (const auto& [visit, pupil] : expected) {
    const bool is_absent =
        database.integer(
            "SELECT standing IS NULL AND NOT simulated AND NOT unused_spare AND NOT EXISTS (SELECT "
            "1 FROM seats JOIN sittings ON id = sitting WHERE visit = ?1 AND seats.pupil = ?2) "
            "FROM v_pupils WHERE pupil = ?2",
            {visit, pupil}) != 0;
    if (is_absent) merged.absent[visit].push_back(pupil_with_id(study, pupil));
  }
  return merged;
}

}  // namespace ludus::inline storage
