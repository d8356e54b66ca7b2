#pragma once

#include <cstddef>
#include <functional>

#include "engine/core/error.h"

namespace ludus::inline storage {

class Cancelled : public Error {
 public:
  Cancelled() : Error("stopped before the end. Nothing was changed.") {}
};

// While it lives, it hears how far this thread's long work has come. The listener may throw
// Cancelled, and the work then unwinds as from any failure, leaving nothing half done.
class ProgressListener {
 public:
  explicit ProgressListener(std::function<void(double share)> listen);
  ~ProgressListener();
  ProgressListener(const ProgressListener&) = delete;
  ProgressListener& operator=(const ProgressListener&) = delete;

 private:
  std::function<void(double)> outer_;
};

// While it lives, this thread's reports repeat the last share. So a small part of some long work
// can be cancelled, and does not send the bar back to its start.
class MinorWork {
 public:
  MinorWork();
  ~MinorWork();
  MinorWork(const MinorWork&) = delete;
  MinorWork& operator=(const MinorWork&) = delete;

 private:
  bool was_minor_;
};

void report_progress(std::size_t done, std::size_t total);

}  // namespace ludus::inline storage
