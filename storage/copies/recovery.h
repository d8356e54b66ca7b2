#pragma once

// What must be done before SQLite opens a study whose files were replaced during or after a crash.
// Each of these takes the study's real path.

#include <filesystem>

namespace ludus::inline storage {

// While a study is served, it and its write-ahead log have hidden hard links, where the disk
// allows. So their data survives if they are replaced or deleted, even if the server is killed
// before it has noticed.
void add_hard_links(const std::filesystem::path& study);
void drop_hard_links(const std::filesystem::path& study);

bool needs_recovery(const std::filesystem::path& study);
// Moves to the backup folder any log or hard link that belongs to an earlier file of this name, and
// warns the user. The caller holds the write lock.
void recover(const std::filesystem::path& study);

}  // namespace ludus::inline storage
