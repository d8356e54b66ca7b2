#include "app/host/background_judge.h"

#include "engine/solve/value_store.h"

namespace ludus::inline host {

void BackgroundJudge::add(const Play& position) {
  constexpr std::size_t most_waiting = 500;
  if (!value_store()) return;
  const std::lock_guard lock(mutex_);
  if (waiting_.size() < most_waiting) waiting_.push_back(position.clone());
  has_work_.notify_one();
}

void BackgroundJudge::work(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    has_work_.wait(lock, stop, [this] { return !waiting_.empty(); });
    if (stop.stop_requested()) return;
    const std::unique_ptr<Play> position = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    try {
      position->solve(1);
    } catch (const std::exception&) {
      // The analysis will meet the same trouble, and can tell someone.
    }
  }
}

}  // namespace ludus::inline host
