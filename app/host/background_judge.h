#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "engine/core/game.h"

namespace ludus::inline host {

// Judges the positions that pupils have moved in while the lesson runs, so that the results find
// their values in the cache. It has one thread, and nobody waits for it. Any thread may use it.
class BackgroundJudge {
 public:
  // It does nothing if there is no cache, or it has fallen far behind.
  void add(const Play& position);

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any has_work_;
  std::deque<std::unique_ptr<Play>> waiting_;
  std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace ludus::inline host
