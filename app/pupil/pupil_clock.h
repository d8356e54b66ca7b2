#pragma once

#include <QDateTime>
#include <QDeadlineTimer>
#include <cstdint>

namespace ludus::pupil {

// The pupil's own time. It stands still while the host is working, and during a pause. Sleep
// counts, as time away. The steady clock stops in a sleep, so the time of day measures it.
class PupilClock {
 public:
  struct Instant {
    std::int64_t steady_ms;
    std::int64_t time_of_day_ms;

    static Instant now() {
      return {QDeadlineTimer::current().deadline(), QDateTime::currentMSecsSinceEpoch()};
    }
  };

  struct Reading {
    std::int64_t now_ms = 0;
    std::int64_t away_ms = 0;  // of those, with the window out of focus or the device asleep
  };

  explicit PupilClock(Instant start = Instant::now()) : since_(start) {}

  Reading read(Instant instant = Instant::now()) {
    // Anything less is the time of day being set right.
    constexpr std::int64_t shortest_sleep_ms = 5000;
    const std::int64_t awake = instant.steady_ms - since_.steady_ms;
    const std::int64_t missed = instant.time_of_day_ms - since_.time_of_day_ms - awake;
    const std::int64_t asleep = missed > shortest_sleep_ms ? missed : 0;
    since_ = instant;
    if (is_stopped_) return total_;
    total_.now_ms += awake + asleep;
    total_.away_ms += (is_away_ ? awake : 0) + asleep;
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
  Instant since_;
  Reading total_;
  bool is_stopped_ = false;
  bool is_away_ = false;
};

}  // namespace ludus::pupil
