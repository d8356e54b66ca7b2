#pragma once

// Each of these locks ends with its object or its process, and no other `close` drops it.

#include <filesystem>

#include "storage/system/platform.h"

namespace ludus::inline storage {

// Makes its holder the one writer of a file, and of any file that takes that one's name. Throws an
// Error if there is another, or if the file or its folder is read-only. The file need not exist.
class WriteLock {
 public:
  explicit WriteLock(const std::filesystem::path& file);

  // False once the file has been replaced, moved or deleted.
  bool has_file() const;
  // Call the first before replacing the file, and the second after. Readers wait meanwhile.
  void let_go_of_file() { on_file_ = Descriptor(); }
  void take_file();

 private:
  [[noreturn]] void fail_to_lock() const;

  std::filesystem::path file_;
  // The name is locked last and freed first, so that a reader does not take it for a lost file.
  Descriptor on_file_;
  Descriptor on_name_;
};

enum class Writer { none, present, lost_its_file };
Writer writer_of(const std::filesystem::path& file);

enum class IfLocked { wait, give_up };
// Empty if the folder could not be locked.
Descriptor lock_folder(const std::filesystem::path& folder, IfLocked if_locked);

}  // namespace ludus::inline storage
