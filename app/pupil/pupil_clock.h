#pragma once

#include <QElapsedTimer>
#include <cstdint>

namespace ludus::pupil {

// The pupil's own time. It stands still while the host is working, and during a pause.
class PupilClock {
 public:
  struct Reading {
    std::int64_t now_ms = 0;
    std::int64_t away_ms = 0;  // of those, with the window out of focus
  };

  PupilClock() { timer_.start(); }

  Reading read() {
    const std::int64_t instant = timer_.elapsed();
    const std::int64_t passed = is_stopped_ ? 0 : instant - since_ms_;
    since_ms_ = instant;
    total_ = {total_.now_ms + passed, total_.away_ms + (is_away_ ? passed : 0)};
    return total_;
  }

  void set_stopped(bool is_stopped) {
    read();
    is_stopped_ = is_stopped;
  }

  void set_away(bool is_away) {
    read();
    is_away_ = is_away;
  }

 private:
  QElapsedTimer timer_;
  std::int64_t since_ms_ = 0;
  Reading total_;
  bool is_stopped_ = false;
  bool is_away_ = false;
};

}  // namespace ludus::pupil
