#pragma once

#include <functional>
#include <string>
#include <utility>

#include "app/server/throttle.h"
#include "storage/system/crypto.h"

namespace ludus::server {

// How one device hears that its screen has changed. Its owner locks it.
class Watch {
 public:
  using Reply = std::function<void(const std::string& notice)>;

  std::string notice() const { return std::to_string(notice_); }
  // Replies once the notice differs from `seen`, or after a while.
  void begin(const std::string& seen, Reply reply) {
    answer();
    reply_ = std::move(reply);
    since_ = Clock::now();
    if (seen != notice()) answer();
  }
  void notify() {
    ++notice_;
    answer();
  }
  void answer() {
    if (reply_) std::exchange(reply_, nullptr)(notice());
  }
  void answer_if_old() {
    if (Clock::now() - since_ >= longest_watch) answer();
  }

 private:
  // It starts at random, so that a device which was watching before a restart sees a change.
  std::uint64_t notice_ = secure_random() >> 16;
  Reply reply_;
  Clock::time_point since_;
};

}  // namespace ludus::server
