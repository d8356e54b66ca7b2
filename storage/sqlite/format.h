#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/message.h"
#include "storage/sqlite/database.h"
#include "storage/system/platform.h"

namespace ludus::inline storage {

enum class Access { read, write };

// Makes one file again of a database that a server has left in write-ahead mode, if it can.
void settle_unless_served(Database& database, const std::filesystem::path& file, Access access);

// A kind of SQLite file, and the scripts that bring it from each version to the next. A script
// that has been released is never edited.
struct FileFormat {
  Message if_other;  // what is said of another kind of file
  int application_id;
  Readers readers;
  std::vector<std::string> migrations;

  int version() const { return static_cast<int>(migrations.size()); }

  // Lays out an empty file.
  void create(Database& database) const;

  // Refuses another kind of file and a newer version. An older one is migrated: in place, after a
  // backup, for a writer; in a private copy for a reader.
  void open(Database& database, const std::filesystem::path& file, Access access) const;
};

}  // namespace ludus::inline storage
