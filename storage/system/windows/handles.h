#pragma once

#include <windows.h>

#include <filesystem>

#include "storage/system/platform.h"

namespace ludus::inline storage {

// Only 32 bits of a handle count, even in a 64-bit program.
inline Descriptor own(HANDLE handle) {
  return Descriptor(handle == nullptr ? -1 : HandleToLong(handle));
}
inline HANDLE handle_of(int number) { return LongToHandle(number); }
inline HANDLE handle_of(const Descriptor& opened) { return handle_of(opened.number()); }

// As an `errno`.
inline int last_cause() { return cause_of(static_cast<int>(GetLastError())); }

// A file or folder that is there. Others may still write, rename or delete it.
inline Descriptor open_shared(const std::filesystem::path& file, DWORD access) {
  return own(CreateFileW(file.c_str(), access,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                         OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

inline bool has_attribute(const std::filesystem::path& file, DWORD attribute) {
  const DWORD all = GetFileAttributesW(file.c_str());
  return all != INVALID_FILE_ATTRIBUTES && (all & attribute) != 0;
}

}  // namespace ludus::inline storage
