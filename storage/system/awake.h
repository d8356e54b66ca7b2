#pragma once

#include <vector>

#include "storage/system/platform.h"

namespace ludus::inline storage {

// Asks the system not to suspend the computer, for as long as this object and its process live.
class StayAwake {
 public:
  StayAwake();
  ~StayAwake();
  StayAwake(const StayAwake&) = delete;
  StayAwake& operator=(const StayAwake&) = delete;

  // True if there was nothing to ask, or all that were asked have refused.
  bool has_failed() const;

 private:
  Descriptor request_;
  std::vector<int> children_;
};

}  // namespace ludus::inline storage
