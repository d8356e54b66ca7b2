#include "app/console/home.h"

#include <thread>
#include <utility>

#include "storage/system/full_path.h"
#include "storage/system/warning.h"

namespace ludus::console {

std::shared_ptr<OpenStudy> Home::study() const {
  const std::lock_guard lock(mutex_);
  return study_;
}

void Home::open(const std::filesystem::path& file) {
  const std::lock_guard lock(opening_);
  std::error_code unknown;
  if (study() && std::filesystem::equivalent(file, study()->service.file(), unknown)) return;
  replace(std::make_shared<OpenStudy>(full_path_of(file), settings_.address));
  for (const Message& warning : share_warning(file)) warn_user(warning);
}

void Home::close() {
  const std::lock_guard lock(opening_);
  replace(nullptr);
}

// The old one is closed before this returns, so that its file and its port are free.
void Home::replace(std::shared_ptr<OpenStudy> study) {
  {
    const std::lock_guard lock(mutex_);
    study_.swap(study);
  }
  while (study.use_count() > 1) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  study.reset();
}

void Home::keep_preview(std::shared_ptr<void> preview) {
  const std::lock_guard lock(mutex_);
  preview_.swap(preview);
}

void Home::leave_notice(Message notice) {
  const std::lock_guard lock(mutex_);
  notice_ = joined({notice_, std::move(notice)}, "\n");
}

Message Home::take_notice() {
  const std::lock_guard lock(mutex_);
  return std::exchange(notice_, {});
}

}  // namespace ludus::console
