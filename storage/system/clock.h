#pragma once

#include <cstdint>
#include <string>

namespace ludus::inline storage {

// Milliseconds since 1970. It may jump, so it is recorded but never used to order anything.
std::int64_t wall_clock_ms();

// "2026-03-01T09:30:00.250Z"
std::string iso_time(std::int64_t wall_ms);
// "2026-03-01", in this computer's time zone.
std::string local_date(std::int64_t wall_ms);
// The same in a zone such as "Europe/Stockholm".
std::string date_in_zone(std::int64_t wall_ms, const std::string& zone);
// When the day begins that is so many days after a date such as "2026-03-01". Throws an Error for a
// wrong date or zone.
std::int64_t start_of_day(const std::string& date, int days_later, const std::string& zone);
// "2026-03-01", in UTC.
inline std::string today() { return iso_time(wall_clock_ms()).substr(0, 10); }

}  // namespace ludus::inline storage
