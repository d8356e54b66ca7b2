#include "storage/system/sqlite_locks.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cstdarg>
#include <map>
#include <memory>
#include <mutex>

#include "storage/system/platform.h"

namespace ludus::inline storage {
namespace {

// An open-file-description lock belongs to one opening of a file, but SQLite may lock through one
// descriptor and unlock through another. So all descriptors of a file lock through one shared
// holder.
class LockHolders {
 public:
  int holder_for(int descriptor) {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<Holder>& mine = holders_[descriptor];
    if (mine) return mine->opening.number();
    const FileIdentity file = identity_of(descriptor);
    for (const auto& [other, holder] : holders_) {
      if (holder && holder->file == file) mine = holder;
    }
    if (!mine)
      mine =
          std::make_shared<Holder>(Holder{file, Descriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, 3))});
    return mine->opening.number();
  }

  void forget(int descriptor) {
    const std::lock_guard lock(mutex_);
    holders_.erase(descriptor);
  }

 private:
  struct Holder {
    FileIdentity file;
    Descriptor opening;
  };

  std::mutex mutex_;
  std::map<int, std::shared_ptr<Holder>> holders_;
};

// Never destroyed, since a database may be closed while the program ends.
LockHolders& lock_holders() {
  static auto* const holders = new LockHolders;
  return *holders;
}

int lasting_fcntl(int descriptor, int command, ...) {
  va_list rest;
  va_start(rest, command);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  if (command != F_SETLK && command != F_GETLK) return fcntl(descriptor, command, argument);
  auto* range = static_cast<struct flock*>(argument);
  range->l_pid = 0;
  return fcntl(lock_holders().holder_for(descriptor),
               command == F_SETLK ? F_OFD_SETLK : F_OFD_GETLK, range);
}

int close_and_forget(int descriptor) {
  lock_holders().forget(descriptor);
  return close(descriptor);
}

}  // namespace

// SQLite does not promise these hooks in every release, so a test checks that they work.
void make_sqlite_locks_last() {
  static std::once_flag once;
  std::call_once(once, [] {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    const auto replace = [&](const char* name, auto* call) {
      return system->xSetSystemCall(system, name, reinterpret_cast<sqlite3_syscall_ptr>(call)) ==
             SQLITE_OK;
    };
    if (system->iVersion >= 3 && system->xSetSystemCall != nullptr &&
        replace("close", close_and_forget))
      replace("fcntl", lasting_fcntl);
  });
}

const char* sqlite_without_locks() { return "unix-none"; }

}  // namespace ludus::inline storage
