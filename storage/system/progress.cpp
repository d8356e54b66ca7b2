#include "storage/system/progress.h"

#include <utility>

namespace ludus::inline storage {
namespace {

thread_local std::function<void(double)> listener;
thread_local double last_share = 0;
thread_local bool is_minor = false;

}  // namespace

ProgressListener::ProgressListener(std::function<void(double)> listen)
    : outer_(std::exchange(listener, std::move(listen))) {
  last_share = 0;
}

ProgressListener::~ProgressListener() { listener = std::move(outer_); }

MinorWork::MinorWork() : was_minor_(std::exchange(is_minor, true)) {}

MinorWork::~MinorWork() { is_minor = was_minor_; }

void report_progress(std::size_t done, std::size_t total) {
  if (!listener || total == 0) return;
  if (!is_minor) last_share = static_cast<double>(done) / static_cast<double>(total);
  listener(last_share);
}

}  // namespace ludus::inline storage
