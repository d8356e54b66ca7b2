#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/core/message.h"
#include "storage/study/study.h"

namespace ludus::inline storage {

// Looks after the file of a study that stays open for writing, while a sync program or a person may
// replace, move or overwrite it. Call it only between transactions.
class LiveFile {
 public:
  explicit LiveFile(Study& study);

  // While it is served, the file is in write-ahead mode, so that readers do not hold up the class.
  void begin_serving();
  void end_serving();
  // Call this about once a second, so that even a copy made without the log lacks only the last
  // second.
  void checkpoint();

  // False if what is committed now would not be found under the study's name.
  bool is_in_place() const;
  // Writes the open study's data to a new file under the study's name, and carries on with that.
  // Returns what to tell the teacher.
  Message put_back();
  // Reads the file into SQLite's cache, from which an overwritten file is put back. Call it after a
  // failure, which empties that cache.
  void remember_pages();

 private:
  void start_log();
  void raise_mark();
  std::array<FileIdentity, 2> log_files() const;
  bool is_overwritten() const;
  std::optional<std::filesystem::path> keep_replacing_file() const;

  Study& study_;
  Database& database_;
  const std::filesystem::path& file_;
  std::filesystem::perms permissions_;
  bool is_served_ = false;
  // What is known of the write-ahead log, while there is one. sqlite/side_files.h explains marks.
  struct Log {
    std::array<FileIdentity, 2> files;
    std::uint32_t first_mark = 0;
    std::uint32_t mark_in_file = 0;
    std::uint32_t last_mark = 0;
    std::int64_t rows_checkpointed = -1;
    std::int64_t failures_seen = -1;
  };
  std::optional<Log> log_;
};

}  // namespace ludus::inline storage
