#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ludus::server {

// Starts a thread whenever none is idle, so that no job waits behind a slow one. The limit on
// connections is what bounds their number. Asio's pool has a fixed size, and would fill with jobs
// that sleep, as a sign-in does after wrong codes.
class Workers {
 public:
  // Finishes the jobs that it has.
  ~Workers();

  void run(std::function<void()> job);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable has_news_;
  std::deque<std::function<void()>> jobs_;
  std::vector<std::thread> threads_;
  std::size_t idle_ = 0;
  bool is_closing_ = false;
};

}  // namespace ludus::server
