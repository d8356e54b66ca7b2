#pragma once

#include <mutex>
#include <ostream>
#include <string>

#include "storage/system/clock.h"

namespace ludus::console {

// For IT staff. Nothing that a client has sent goes into it but its address, so it has no name,
// code or answer. Any thread may use it.
class ServerLog {
 public:
  explicit ServerLog(std::ostream& out) : out_(out) {}

  void add(const std::string& line) {
    const std::lock_guard lock(mutex_);
    // It may go to a file on a disk that was full.
    out_.clear();
    out_ << iso_time(wall_clock_ms()) + " " + line + "\n" << std::flush;
  }

 private:
  std::ostream& out_;
  std::mutex mutex_;
};

}  // namespace ludus::console
