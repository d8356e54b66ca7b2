#pragma once

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace ludus::server {

// Starts a thread whenever none is idle, so that no job waits behind a slow one. The limit on
// connections is what bounds their number. Asio's thread_pool has a fixed size, and would fill with
// jobs that sleep, as a sign-in does after wrong codes.
class Workers {
 public:
  // Call this from one thread only.
  void run(std::function<void()> job) {
    const bool is_one_idle = idle_-- > 0;
    boost::asio::post(jobs_, [this, job = std::move(job)] {
      job();
      ++idle_;
    });
    if (is_one_idle) return;
    try {
      threads_.emplace_back([this] { jobs_.run(); });
      ++idle_;
    } catch (const std::system_error&) {
      // The system has no more threads to give, so the job waits its turn.
    }
  }

 private:
  boost::asio::io_context jobs_;
  std::atomic<int> idle_ = 0;  // threads, less unfinished jobs
  std::vector<std::jthread> threads_;
  // Last, so that it is destroyed first: the threads then finish their jobs and are joined.
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> keep_running_{
      jobs_.get_executor()};
};

}  // namespace ludus::server
