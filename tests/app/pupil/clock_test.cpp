#include <gtest/gtest.h>

#include "app/pupil/pupil_clock.h"

namespace ludus::pupil {
namespace {

TEST(PupilClock, CountsSleepAsTimeAwayButNotACorrectionOfTheTime) {
  PupilClock clock({0, 500'000});
  // Two seconds awake, in which the time of day was put back by a minute.
  EXPECT_EQ(clock.read({2000, 442'000}).now_ms, 2000);
  // One more awake, and thirty asleep.
  const PupilClock::Reading reading = clock.read({3000, 473'000});
  EXPECT_EQ(reading.now_ms, 33'000);
  EXPECT_EQ(reading.away_ms, 30'000);
}

}  // namespace
}  // namespace ludus::pupil
