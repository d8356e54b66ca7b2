#include "storage/system/platform.h"

#include <cerrno>
#include <system_error>

#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::inline storage {

std::filesystem::path folder_of(const std::filesystem::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

bool means_no_room(int cause) {
#ifdef EDQUOT
  if (cause == EDQUOT) return true;
#endif
  return cause == ENOSPC || cause == EFBIG;
}

void fail_to_write(const std::filesystem::path& file, int cause) {
  const std::string folder = folder_of(file).string();
  switch (means_no_room(cause) ? ENOSPC : cause) {
    case EACCES:
    case EPERM:
    case EROFS:
      fail_at(file.string(), 0, msg("the file or its folder is read-only."),
              msg("Work in a folder that you can write to."));
    case EBUSY:
      fail_at(file.string(), 0, msg("another program has this file open."),
              msg("Close it there, then try again."));
    case ENOSPC:
      fail_at(file.string(), 0, msg("the disk is full."), msg("Free some space, then try again."));
    case ENOENT:
      fail(Problem{file.string(), 0, msg("there is no folder {folder}.", in_quotes(folder)),
                   msg("Make it first.")});
    default: fail_at(file.string(), 0, msg("{reason}.", std::generic_category().message(cause)));
  }
}

}  // namespace ludus::inline storage
