#pragma once

#include <filesystem>

#include "storage/system/platform.h"

namespace ludus::inline storage {

// Absolute, with any symbolic link kept, since a names file lies beside the name that was given.
// On Windows `absolute` misreads a network path, and `real_path_of` follows no link.
inline std::filesystem::path full_path_of(const std::filesystem::path& file) {
  return is_windows ? real_path_of(file) : std::filesystem::absolute(file);
}

}  // namespace ludus::inline storage
