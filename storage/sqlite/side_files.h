#pragma once

// SQLite applies whatever `-wal` or `-journal` file it finds beside a database, and so destroys a
// file that has taken another's place. These tell, from the bytes, if the two belong together.
//
// They go by the file's *mark*, which is SQLite's schema version. Raising that only makes SQLite
// read the schema again. Each copy that we make has a random mark, each lesson begins with a random
// jump, and a server adds one after every checkpoint.

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace ludus::inline storage {

// Zeros for a file that is missing or is no database.
struct FileHeader {
  bool is_write_ahead = false;
  std::uint32_t commits = 0;
  std::uint32_t pages = 0;
  std::uint32_t mark = 0;
  std::uint32_t application_id = 0;
};

FileHeader header_of(const std::filesystem::path& file);
std::uint32_t random_mark();
std::uint32_t jump_from(std::uint32_t mark);

std::filesystem::path with_ending(const std::filesystem::path& file, std::string_view ending);

// Changes each time that the log starts afresh.
std::uint32_t wal_salt_of(const std::filesystem::path& file);

// Also true where there is nothing to apply.
bool wal_belongs_to(const std::filesystem::path& file);
bool journal_belongs_to(const std::filesystem::path& file);

}  // namespace ludus::inline storage
