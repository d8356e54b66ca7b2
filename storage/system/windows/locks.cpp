#include "storage/system/locks.h"

#include <fmt/core.h>

#include <cerrno>

#include "engine/core/hash.h"
#include "storage/system/windows/handles.h"

namespace ludus::inline storage {
namespace {

// Far from the bytes that SQLite locks, and past any study's end, since a locked byte is
// unreadable.
OVERLAPPED writers_byte() {
  OVERLAPPED place{};
  place.OffsetHigh = 0x7000;
  return place;
}

bool lock_writers_byte(const Descriptor& file, DWORD kind) {
  OVERLAPPED place = writers_byte();
  return LockFileEx(handle_of(file), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place);
}

// A name is locked by owning an event that is named for it, which needs no lock file.
std::string event_for(const std::filesystem::path& file) {
  std::filesystem::path::string_type path = real_path_of(file);
  CharUpperW(path.data());
  return fmt::format("Global\\Ludus {:x}", hash_text(std::filesystem::path(path).string()));
}

Descriptor lock_name(const std::filesystem::path& file) {
  const HANDLE event = CreateEventA(nullptr, TRUE, FALSE, event_for(file).c_str());
  const bool is_new = GetLastError() != ERROR_ALREADY_EXISTS;
  Descriptor opened = own(event);
  return is_new ? std::move(opened) : Descriptor();
}

// The only way to see a lock is to try it, so a program that is just looking holds it for a moment.
template <class Try>
bool with_patience(const Try& succeeds) {
  for (int tries = 0; tries < 20; ++tries, Sleep(10)) {
    if (succeeds()) return true;
  }
  return false;
}

bool has_writer(const std::filesystem::path& file) {
  const Descriptor opened = open_shared(file, GENERIC_READ);
  if (!opened) return false;
  if (!lock_writers_byte(opened, 0)) return GetLastError() == ERROR_LOCK_VIOLATION;
  OVERLAPPED place = writers_byte();
  UnlockFileEx(handle_of(opened), 0, 1, 0, &place);
  return false;
}

}  // namespace

WriteLock::WriteLock(const std::filesystem::path& file) : file_(real_path_of(file)) {
  if (!has_attribute(folder_of(file_), FILE_ATTRIBUTE_DIRECTORY)) fail_to_write(file, ENOENT);
  take_file();
}

// SQLite lets nobody move or delete a file that it has open.
bool WriteLock::has_file() const { return static_cast<bool>(on_file_); }

void WriteLock::take_file() {
  Descriptor file = open_shared(file_, GENERIC_READ | GENERIC_WRITE);
  if (const int cause = last_cause(); !file && cause != ENOENT) fail_to_write(file_, cause);
  if (file && !with_patience([&] { return lock_writers_byte(file, LOCKFILE_EXCLUSIVE_LOCK); }))
    fail_to_lock();
  if (!on_name_ && !with_patience([&] { return static_cast<bool>(on_name_ = lock_name(file_)); }))
    fail_to_lock();
  on_file_ = std::move(file);
}

Writer writer_of(const std::filesystem::path& file) {
  if (has_writer(file)) return Writer::present;
  if (!own(OpenEventA(SYNCHRONIZE, FALSE, event_for(file).c_str()))) return Writer::none;
  // It may have come only just now.
  return has_writer(file) ? Writer::present : Writer::lost_its_file;
}

Descriptor lock_folder(const std::filesystem::path& folder, IfLocked if_locked) {
  if (has_attribute(folder, FILE_ATTRIBUTE_REPARSE_POINT)) return Descriptor();
  Descriptor lock = lock_name(folder);
  if (!lock && if_locked == IfLocked::wait)
    with_patience([&] { return static_cast<bool>(lock = lock_name(folder)); });
  return lock;
}

}  // namespace ludus::inline storage
