#include "storage/copies/recovery.h"

#include <utility>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "storage/copies/backup_folder.h"
#include "storage/sqlite/side_files.h"
#include "storage/study/schema.h"
#include "storage/system/warning.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

// Hidden, because opening a database by two names at once would destroy it.
fs::path second_name(const fs::path& study) { return backup_folder(study) / ".served"; }

std::uintmax_t wal_size(const fs::path& file) {
  std::error_code missing;
  const std::uintmax_t size = fs::file_size(with_ending(file, "-wal"), missing);
  return missing ? 0 : size;
}

bool has_same_wal(const fs::path& one, const fs::path& other) {
  // Copying the whole folder turns the hard links into separate files.
  return wal_size(one) == wal_size(other) && wal_salt_of(one) == wal_salt_of(other);
}

bool second_name_has_more(const fs::path& study) {
  const fs::path second = second_name(study);
  if (!header_of(second).is_write_ahead || !wal_belongs_to(second)) return false;
  // Just after a checkpoint the log is empty, and fits any file. All the work is then in this one.
  if (header_of(second).mark != header_of(study).mark) return true;
  return wal_size(second) > 0 && !(has_same_wal(study, second) && wal_belongs_to(study));
}

bool has_stray_log(const fs::path& study) {
  // Another program's database is refused later, and must be left as it is.
  const FileHeader header = header_of(study);
  if (header.pages != 0 && std::cmp_not_equal(header.application_id, study_format().application_id))
    return false;
  return fs::is_regular_file(study) && !(wal_belongs_to(study) && journal_belongs_to(study));
}

}  // namespace

void add_hard_links(const fs::path& study) {
  // There a study cannot be deleted while it is served, and nor could these.
  if (is_windows) return;
  drop_hard_links(study);
  std::error_code unsupported;
  create_private_folder(backup_folder(study));
  for (const char* ending : {"", "-wal"})
    fs::create_hard_link(with_ending(study, ending), with_ending(second_name(study), ending),
                         unsupported);
}

void drop_hard_links(const fs::path& study) {
  std::error_code read_only;
  for (const char* ending : {"-wal", ""})
    fs::remove(with_ending(second_name(study), ending), read_only);
}

bool needs_recovery(const fs::path& study) {
  return second_name_has_more(study) || has_stray_log(study);
}

void recover(const fs::path& study) {
  const bool has_more = second_name_has_more(study);
  if (has_more) {
    const fs::path kept = keep_files(study, second_name(study), {"-wal", ""});
    warn_user(msg(
        "{study} was replaced or deleted during a lesson that ended in a crash, or since. All the "
        "work of that lesson is safe in {copy}. Restore that file, or merge it into the study.",
        study.string(), kept.string()));
  }
  if (has_stray_log(study)) {
    if (!has_more) {
      const fs::path kept = keep_files(study, study, {"-wal", "-journal"});
      warn_user(
          msg("{study} was overwritten after a crash, and is now read as it stands. The log of the "
              "file that was there before does not fit it, and has been moved to {folder}. Work "
              "done since this copy was made is not in it: see if that folder has a newer backup.",
              study.string(), kept.parent_path().string()));
    }
    remove_files(study, {"-wal", "-shm", "-journal"});
  }
  drop_hard_links(study);
}

}  // namespace ludus::inline storage
