#include "storage/copies/traces.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/copies/backup_folder.h"
#include "storage/study/names_file.h"
#include "storage/system/output.h"
#include "storage/system/warning.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

// One failure must not keep the other places from being cleared.
void clear_place(const fs::path& place, const std::function<void()>& clear) {
  try {
    clear();
  } catch (const std::exception& error) {
    warn_user(
        msg("the pupil is erased from the study, but {place} may still hold traces. {reason} To "
            "finish, erase the pupil again with `ludus withdraw --erase`.",
            place.string(), message_of(error)));
  }
}

void remove_where(const fs::path& folder, const std::function<bool(const std::string&)>& is_meant) {
  std::error_code missing;
  for (const fs::path& file : fs::directory_iterator(folder, missing)) {
    if (is_meant(file.filename().string())) clear_place(file, [&] { remove_files(file, {""}); });
  }
}

// A pupil cannot be erased from a log whose database is gone, or from a backup in an earlier
// format, so those files are deleted.
void remove_old_formats_and_logs(const fs::path& study) {
  const auto is_old_format = [](const std::string& name) {
    return name.find(".format-") != std::string::npos && name.find("-backup") != std::string::npos;
  };
  const std::string own = study.filename().string();
  remove_where(folder_of(study), [&](const std::string& name) {
    return (name.starts_with(own + ".format-") || name.starts_with(own + "-names.format-")) &&
           is_old_format(name);
  });
  const fs::path folder = backup_folder(study);
  remove_where(folder, [&](const std::string& name) {
    const bool is_log = name.ends_with(".ludus-wal") || name.ends_with(".ludus-journal");
    return is_old_format(name) || (is_log && !fs::exists(folder / name.substr(0, name.rfind('-'))));
  });
}

}  // namespace

void erase_in_copy(Study& study, Study& copy) {
  if (!has_tombstones(study)) return;
  {
    // Otherwise the copy would keep a sitting that the erased pupil did with another's card.
    Transaction transaction(copy.database());
    follow_reassignments(copy, study);
    transaction.commit();
  }
  Transaction transaction(study.database());
  std::shared_ptr<const NameMask> mask;
  share_erasures(study, copy, mask);
  transaction.commit();
  add_erased_names(copy, read_erased_names(study));
  remove_people_not_in_study(copy);
  copy.database().run_script("VACUUM");
}

void remove_traces(Study& study) {
  for (const fs::path& file : own_copies(study.path())) {
    clear_place(file, [&] {
      Study copy(file, Access::write);
      if (copy.id() == study.id()) erase_in_copy(study, copy);
    });
  }
  remove_old_formats_and_logs(study.path());
  std::error_code missing;
  for (const fs::path& folder : {backup_folder(study.path()), fs::temp_directory_path(missing)})
    remove_abandoned_scratch(folder);
  clear_place(study.names_path(), [&] { remove_people_not_in_study(study); });
  clear_place(study.path(),
              [&] { study.database().run_script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"); });
}

}  // namespace ludus::inline storage
