#include "storage/system/sqlite_locks.h"

namespace ludus::inline storage {

// A lock here belongs to the handle that took it.
void make_sqlite_locks_last() {}

const char* sqlite_without_locks() { return "win32-none"; }

}  // namespace ludus::inline storage
