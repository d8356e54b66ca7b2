#include "storage/copies/backup.h"

#include "engine/core/error.h"
#include "storage/copies/backup_folder.h"
#include "storage/study/names_file.h"
#include "storage/study/schema.h"
#include "storage/system/clock.h"
#include "storage/system/output.h"

namespace ludus::inline storage {
namespace {

bool has_readable_names(const Study& study) {
  try {
    return !read_people(study).empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void back_up(const Study& study, const std::filesystem::path& file, bool with_names) {
  check_name_is_free(file);
  StagedFile copy(file, study_format().readers);
  study.database().copy_to(copy.staging_path(), file.string());
  // A name is stored before its pupil is, so names copied after the study cover all its pupils.
  if (with_names && !read_people(study).empty()) {
    StagedFile names(file.string() + "-names", names_format().readers);
    Database(study.names_path()).copy_to(names.staging_path(), names.destination().string());
    names.publish();
  }
  copy.publish();
}

bool back_up_unasked(const Study& study, CopyKind kind) {
  const bool is_daily = kind == CopyKind::daily;
  const auto events_in = [&](const Study& one) {
    return one.database().integer("SELECT sum(length) FROM runs WHERE ? OR sitting IS NOT NULL",
                                  {is_daily ? 1 : 0});
  };
  std::vector<std::filesystem::path> earlier;
  for (const std::filesystem::path& file : own_copies(study.path())) {
    if (!is_of_kind(file, kind)) continue;
    try {
      const Study backup(file, Access::read);
      // Another study may once have had this one's name.
      if (backup.id() != study.id()) continue;
      const bool is_todays = is_daily && file.stem().string().ends_with(today());
      if (earlier.empty() && (is_todays || events_in(backup) == events_in(study))) return false;
      earlier.push_back(file);
    } catch (const Error&) {
      // A damaged one does not count among those that are kept.
    }
  }
  back_up(study, next_copy_name(study.path(), kind), has_readable_names(study));
  for (; std::ssize(earlier) >= (is_daily ? daily_backups_kept : lesson_backups_kept);
       earlier.pop_back())
    remove_files(earlier.back(), {"-names", ""});
  return true;
}

}  // namespace ludus::inline storage
