#include "storage/system/locks.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "engine/core/hash.h"

namespace ludus::inline storage {
namespace {

// Far from the bytes that SQLite locks.
constexpr off_t writers_byte = 0x7000'0000;

struct flock one_byte(short kind, off_t place) {
  struct flock byte{};
  byte.l_type = kind;
  byte.l_start = place;
  byte.l_len = 1;
  return byte;
}

bool lock_byte(const Descriptor& file, short kind, off_t place) {
  struct flock byte = one_byte(kind, place);
  return fcntl(file.number(), F_OFD_SETLK, &byte) == 0;
}

bool is_locked_by_another(const Descriptor& file, off_t place) {
  struct flock byte = one_byte(F_WRLCK, place);
  return fcntl(file.number(), F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

Descriptor open_to_read(const std::filesystem::path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

// A name is locked as one byte of its folder, which needs no lock file.
off_t byte_for_name(const std::filesystem::path& file) {
  return static_cast<off_t>(hash_text(file.filename().string()) >> 2);
}

}  // namespace

WriteLock::WriteLock(const std::filesystem::path& file) : file_(real_path_of(file)) {
  // SQLite keeps its journal beside the file.
  if (faccessat(AT_FDCWD, folder_of(file_).c_str(), W_OK, AT_EACCESS) != 0)
    fail_to_write(file, errno);
  take_file();
}

bool WriteLock::has_file() const {
  return on_file_ && identity_of(on_file_.number()) == identity_of(file_);
}

void WriteLock::take_file() {
  Descriptor file(open(file_.c_str(), O_RDWR | O_CLOEXEC));
  if (!file && errno != ENOENT) fail_to_write(file_, errno);
  if (file && !lock_byte(file, F_WRLCK, writers_byte)) {
    if (errno != EAGAIN && errno != EACCES) fail_to_write(file_, errno);
    fail_to_lock();
  }
  if (identity_of(on_name_.number()) != identity_of(folder_of(file_))) {
    // A folder takes only shared locks, so the test for another holder is a step of its own.
    Descriptor folder = open_to_read(folder_of(file_));
    lock_byte(folder, F_RDLCK, byte_for_name(file_));
    if (is_locked_by_another(folder, byte_for_name(file_))) fail_to_lock();
    on_name_ = std::move(folder);
  }
  on_file_ = std::move(file);
}

Writer writer_of(const std::filesystem::path& file) {
  const std::filesystem::path real = real_path_of(file);
  if (is_locked_by_another(open_to_read(real), writers_byte)) return Writer::present;
  if (!is_locked_by_another(open_to_read(folder_of(real)), byte_for_name(real)))
    return Writer::none;
  // It may have come only just now.
  return is_locked_by_another(open_to_read(real), writers_byte) ? Writer::present
                                                                : Writer::lost_its_file;
}

Descriptor lock_folder(const std::filesystem::path& folder, IfLocked if_locked) {
  Descriptor opened(open(folder.c_str(), O_RDONLY | O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW));
  const int how = if_locked == IfLocked::wait ? LOCK_EX : LOCK_EX | LOCK_NB;
  return flock(opened.number(), how) == 0 ? std::move(opened) : Descriptor();
}

}  // namespace ludus::inline storage
