#include "storage/copies/restore.h"

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/copies/backup_folder.h"
#include "storage/copies/copy_error.h"
#include "storage/copies/recovery.h"
#include "storage/copies/traces.h"
#include "storage/copies/verify.h"
#include "storage/sqlite/side_files.h"
#include "storage/study/pupils.h"
#include "storage/study/written_answers.h"
#include "storage/system/output.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

// Opening a crashed or older study rewrites it, so that is done to a copy.
void copy_study(const fs::path& from, const fs::path& to) {
  copy_files(real_path_of(from), to, {"", "-wal", "-journal"});
  copy_files(from, to, {"-names", "-names-journal"});
}

void check_backup(const fs::path& backup, const fs::path& copy) {
  try {
    const Study opened(copy, Access::read);
    if (opened.is_pack())
      fail(msg("it is a pack, which holds only part of a study. Merge it instead."));
    const Verification checked = verify(opened);
    if (!checked.problems.empty())
      fail(msg("it is damaged, so try an earlier one. {reason}", checked.problems.front()));
  } catch (const Error& error) {
    fail_for_original(error, copy, backup, msg("Nothing was restored."));
  }
}

// Returns how many pupils have refused or withdrawn since the backup was made.
int carry_refusals(const Study& newer, Study& restored) {
  int carried = 0;
  Database& database = restored.database();
  Transaction transaction(database);
  for (Query rows =
           newer.database().query("SELECT id, standing FROM pupils WHERE standing IS NOT NULL");
       rows.next();) {
    const std::string pupil = rows.text(0);
    if (!has_pupil(restored, pupil)) continue;
    if (pupil_with_id(restored, pupil).takes_part()) ++carried;
    database.run("UPDATE pupils SET standing = ? WHERE id = ?", {rows.text(1), pupil});
    database.run("DELETE FROM consents WHERE pupil = ?", {pupil});
    Query consents = newer.database().query("SELECT * FROM consents WHERE pupil = ?", {pupil});
    database.insert_new_rows("consents", consents);
  }
  transaction.commit();
  return carried;
}

// Refusals, erasures and marks on answers are taken from the study, or if that cannot be read, from
// its newest sound backup.
std::vector<Message> keep_newer_refusals(const fs::path& study, Study& restored) {
  std::vector<Message> lines;
  std::vector<fs::path> sources = own_copies(study);
  sources.insert(sources.begin(), study);
  for (const fs::path& source : sources) {
    const ScratchFolder scratch(study);
    const fs::path copy = scratch.path() / "newer";
    copy_study(source, copy);
    std::optional<Study> newer;
    try {
      if (!verify(newer.emplace(copy, Access::write)).problems.empty()) continue;
    } catch (const Error&) {
      continue;
    }
    if (newer->id() != restored.id()) {
      if (source != study) continue;
      fail(
          msg("{study} is another study than the one in the backup, so nothing was restored. Give "
              "a new name to restore it to.",
              study.string()));
    }
    erase_in_copy(*newer, restored);
    Transaction marks(restored.database());
    take_answer_marks(restored, *newer);
    marks.commit();
    if (const int carried = carry_refusals(*newer, restored); carried > 0) {
      lines.push_back(
          msg("{count, plural, one {# pupil has} other {# pupils have}} said no or withdrawn since "
              "the backup. That still holds.",
              carried));
    }
    if (source == study) return lines;
    break;
  }
  lines.emplace_back(
      msg("The study was damaged or missing, so record again any no, withdrawal or erasure since "
          "its last backup."));
  return lines;
}

}  // namespace

std::vector<Message> restore(const fs::path& study, const fs::path& backup) {
  if (!fs::is_regular_file(backup)) fail(msg("{file}: there is no such file.", backup.string()));
  const bool is_there = fs::exists(study);
  if (is_there && !fs::is_regular_file(study))
    fail(msg("{file}: this is not a file. Give the study itself.", study.string()));
  if (is_there && fs::equivalent(study, backup))
    fail(msg("{backup} is the study itself. Give one of its backups.", backup.string()));
  const fs::path real_path = real_path_of(study);
  WriteLock lock(study);
  recover(real_path);

  const ScratchFolder scratch(real_path);
  const fs::path copy = scratch.path() / "backup";
  // A backup without names keeps the study's.
  if (!fs::exists(with_ending(backup, "-names")))
    copy_files(study, copy, {"-names", "-names-journal"});
  copy_study(backup, copy);
  check_backup(backup, copy);
  std::vector<Message> lines;
  {
    Study restored(copy, Access::write);
    lines = keep_newer_refusals(study, restored);
    restored.database().run_script(fmt::format("PRAGMA schema_version = {}", random_mark()));
    restored.database().settle();
  }

  if (is_there) {
    const fs::path kept = next_copy_name(study, CopyKind::replaced);
    copy_study(study, kept);
    lines.insert(
        lines.begin(),
        msg("What it replaced is kept as {copy}. To bring back any newer work, merge that file.",
            kept.string()));
  }
  lock.let_go_of_file();
  if (fs::exists(with_ending(copy, "-names"))) {
    remove_files(study, {"-names-journal"});
    copy_files(copy, study, {"-names", "-names-journal"});
  }
  put_in_place(copy, real_path);
  remove_files(real_path, {"-wal", "-shm", "-journal"});
  return lines;
}

}  // namespace ludus::inline storage
