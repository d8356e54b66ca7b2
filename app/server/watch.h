#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "app/server/throttle.h"
#include "storage/system/crypto.h"

namespace ludus::server {

// How one device hears that its screen has changed. Its owner locks it.
class Watch {
 public:
  using Reply = std::function<void(const std::string& notice)>;

  std::string notice() const { return std::to_string(notice_); }
  // Replies once the notice differs from `seen`, or after a while. It does not end an earlier
  // watch, or two tabs with one token would end each other's without rest.
  void begin(const std::string& seen, Reply reply) {
    if (seen != notice()) return reply(notice());
    if (replies_.size() == most_watches) answer();
    if (replies_.empty()) since_ = Clock::now();
    replies_.push_back(std::move(reply));
  }
  void notify() {
    ++notice_;
    answer();
  }
  void answer() {
    for (const Reply& reply : std::exchange(replies_, {})) reply(notice());
  }
  void answer_if_old() {
    if (Clock::now() - since_ >= longest_watch) answer();
  }

 private:
  // It starts at random, so that a device which was watching before a restart sees a change.
  std::uint64_t notice_ = secure_random() >> 16;
  std::vector<Reply> replies_;
  Clock::time_point since_;
};

}  // namespace ludus::server
