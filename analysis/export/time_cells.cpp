#include "analysis/export/time_cells.h"

#include <chrono>
#include <cstdio>
#include <string>

namespace ludus::inline analysis {

std::optional<double> seconds_of(std::string_view iso_text) {
  int year = 0, hour = 0, minute = 0, second = 0, millisecond = 0;
  unsigned month = 0, day = 0;
  if (std::sscanf(std::string(iso_text).c_str(), "%4d-%2u-%2uT%2d:%2d:%2d.%3d", &year, &month, &day,
                  &hour, &minute, &second, &millisecond) < 3) {
    return std::nullopt;
  }
  const std::chrono::sys_days date =
      std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
  return static_cast<double>(date.time_since_epoch().count()) * 86'400 + hour * 3600 + minute * 60 +
         second + millisecond / 1000.0;
}

}  // namespace ludus::inline analysis
