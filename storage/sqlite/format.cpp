#include "storage/sqlite/format.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/sqlite/side_files.h"
#include "storage/system/locks.h"
#include "storage/system/output.h"

namespace ludus::inline storage {
namespace {

void migrate(Database& database, const FileFormat& format, int from) {
  Transaction transaction(database);
  for (int version = from; version < format.version(); ++version) {
    database.run_script(format.migrations[version]);
  }
  database.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};",
                                  format.application_id, format.version()));
  transaction.commit();
}

void back_up(Database& database, const FileFormat& format, const std::string& stem) {
  std::filesystem::path name = stem;
  for (int copy = 2; std::filesystem::exists(name); ++copy) name = fmt::format("{}-{}", stem, copy);
  StagedFile backup(name, format.readers);
  database.copy_to(backup.staging_path(), name.string());
  backup.publish();
}

}  // namespace

void settle_unless_served(Database& database, const std::filesystem::path& file, Access access) {
  if (!header_of(file).is_write_ahead) return;
  if (access == Access::read && writer_of(file) != Writer::none) return;
  try {
    if (wal_belongs_to(real_path_of(file))) database.settle();
  } catch (const Error&) {
    // The disk is full or read-only. The file and its log are still whole together.
  }
}

void FileFormat::create(Database& database) const { migrate(database, *this, 0); }

void FileFormat::open(Database& database, const std::filesystem::path& file, Access access) const {
  const int found = static_cast<int>(database.integer("PRAGMA user_version"));
  if (database.integer("PRAGMA application_id") != application_id || found < 1) {
    fail_at(database.label(), 0, if_other);
  }
  if (found > version()) {
    fail_at(database.label(), 0,
            msg("a newer Ludus wrote this file (format {format}; this one reads up to {newest}).",
                std::to_string(found), std::to_string(version())),
            msg("Update Ludus to open it."));
  }
  settle_unless_served(database, file, access);
  if (found == version()) return;
  if (access == Access::read) {
    database.detach_from_file();
  } else {
    back_up(database, *this, fmt::format("{}.format-{}-backup", file.string(), found));
  }
  migrate(database, *this, found);
}

}  // namespace ludus::inline storage
