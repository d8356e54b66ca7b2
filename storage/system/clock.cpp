#include "storage/system/clock.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <chrono>

namespace ludus::inline storage {

using namespace std::chrono;

std::int64_t wall_clock_ms() {
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::string local_date(std::int64_t wall_ms) {
  return fmt::format("{:%Y-%m-%d}", fmt::localtime(static_cast<std::time_t>(wall_ms / 1000)));
}

std::string iso_time(std::int64_t wall_ms) {
  const sys_time<milliseconds> time{milliseconds(wall_ms)};
  const auto midnight = floor<days>(time);
  const year_month_day date(midnight);
  const hh_mm_ss clock(time - midnight);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

}  // namespace ludus::inline storage
