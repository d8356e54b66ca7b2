#include "storage/system/locks.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::inline storage {

void WriteLock::fail_to_lock() const {
  fail_at(file_.string(), 0, msg("another Ludus program is writing to this study."),
          msg("Let it finish, or close it."));
}

}  // namespace ludus::inline storage
