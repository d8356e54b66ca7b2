#include "app/staff/class_cache.h"

#include "storage/sqlite/side_files.h"

namespace ludus::staff {

// It is kept before the study is let go, so that nothing older than a change outlasts `forget`.
template <class Value, class Read>
Value ClassCache::fresh(Kept<Value>& kept, const Read& read) {
  if (const std::lock_guard lock(mutex_); std::chrono::steady_clock::now() < kept.until)
    return kept.value;
  return study_.use([&](Study& study) {
    Value value = read(study);
    const std::lock_guard lock(mutex_);
    kept = {value, std::chrono::steady_clock::now() + lifetime_};
    return value;
  });
}

views::Overview ClassCache::heading() { return fresh(heading_, views::overview_heading); }

std::vector<views::ClassName> ClassCache::classes() { return fresh(classes_, views::all_classes); }

std::optional<views::ClassRow> ClassCache::row(const views::ClassName& group) {
  std::unique_lock lock(mutex_);
  auto& kept = rows_[group.id];
  lock.unlock();
  return fresh(kept,
               [&](Study& study) { return views::class_row(study, group, people_of(study)); });
}

void ClassCache::forget() {
  const std::lock_guard lock(mutex_);
  heading_ = {};
  classes_ = {};
  for (auto& [id, kept] : rows_) kept = {};
}

const People& ClassCache::people_of(const Study& study) {
  std::error_code missing;
  const Stamp now(std::filesystem::last_write_time(study.names_path(), missing),
                  header_of(study.names_path()).commits,
                  study.database().integer("SELECT count(*) FROM pupils"));
  if (names_stamp_ != now) {
    people_ = read_people_if_there(study);
    names_stamp_ = now;
  }
  return people_;
}

}  // namespace ludus::staff
