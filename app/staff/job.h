#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>

#include "app/server/http.h"
#include "app/staff/json_parts.h"

namespace ludus::staff {

// Whom an answer is worded for.
struct Reader {
  Language language;
  bool is_window = false;  // which names no flag and no folder, unlike a terminal
};

// An action that runs on a thread of its own, so that it can outlast a request.
class Job {
 public:
  Job(std::function<Json()> work, Reader reader);
  // Cancels the work, and waits for it.
  ~Job() { cancel(); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Its result or its failure, with any warnings. None if it is still running after the wait.
  std::optional<server::Response> answer(std::chrono::milliseconds wait) const;
  bool is_running() const {
    return answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
  }
  double share_done() const { return share_done_; }
  // Work that is past its last chance to stop ends as usual.
  void cancel() { is_cancelled_ = true; }
  // True once it has ended, and nobody has asked about it for a long time.
  bool is_abandoned() const;

 private:
  server::Response run(const std::function<Json()>& work, const Reader& reader);

  std::atomic<double> share_done_ = 0;
  std::atomic<bool> is_cancelled_ = false;
  mutable std::atomic<std::chrono::steady_clock::time_point> last_asked_ =
      std::chrono::steady_clock::now();
  std::shared_future<server::Response> answer_;
};

}  // namespace ludus::staff
