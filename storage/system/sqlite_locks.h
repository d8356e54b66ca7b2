#pragma once

namespace ludus::inline storage {

// On Linux SQLite's locks are POSIX ones, all of which a process loses when any code in it closes
// the same file, as a file dialog does. This makes them outlive that. Call it before opening a
// database.
void make_sqlite_locks_last();

// The name of SQLite's way to open a file and take no lock.
const char* sqlite_without_locks();

}  // namespace ludus::inline storage
