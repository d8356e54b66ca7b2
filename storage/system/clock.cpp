#include "storage/system/clock.h"

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <unicode/gregocal.h>

#include <chrono>
#include <memory>

#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::inline storage {

using namespace std::chrono;

std::int64_t wall_clock_ms() {
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::string local_date(std::int64_t wall_ms) {
  return fmt::format("{:%Y-%m-%d}", fmt::localtime(static_cast<std::time_t>(wall_ms / 1000)));
}

namespace {

std::unique_ptr<icu::Calendar> calendar_of(const std::string& zone) {
  std::unique_ptr<icu::TimeZone> rules(
      icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(zone)));
  if (*rules == icu::TimeZone::getUnknown())
    fail(msg("{zone} is not a time zone. Give one such as Europe/Stockholm.", in_quotes(zone)));
  UErrorCode status = U_ZERO_ERROR;
  auto calendar = std::make_unique<icu::GregorianCalendar>(*rules, status);
  // In some zones summer time begins at midnight.
  calendar->setSkippedWallTimeOption(UCAL_WALLTIME_NEXT_VALID);
  calendar->setRepeatedWallTimeOption(UCAL_WALLTIME_FIRST);
  return calendar;
}

}  // namespace

std::string date_in_zone(std::int64_t wall_ms, const std::string& zone) {
  UErrorCode status = U_ZERO_ERROR;
  const auto calendar = calendar_of(zone);
  calendar->setTime(static_cast<UDate>(wall_ms), status);
  return fmt::format("{:04}-{:02}-{:02}", calendar->get(UCAL_YEAR, status),
                     calendar->get(UCAL_MONTH, status) + 1, calendar->get(UCAL_DATE, status));
}

std::int64_t start_of_day(const std::string& date, int days_later, const std::string& zone) {
  const auto part = [&](std::size_t from, std::size_t length) {
    return date.size() == 10 ? parse_int(date.substr(from, length)).value_or(0) : 0;
  };
  const year_month_day given = year(part(0, 4)) / part(5, 2) / part(8, 2);
  if (!given.ok() || part(0, 4) < 2000 || date[4] != '-' || date[7] != '-')
    fail(msg("{date} is not a date. Write it as 2027-03-01.", in_quotes(date)));
  UErrorCode status = U_ZERO_ERROR;
  const auto calendar = calendar_of(zone);
  calendar->clear();
  calendar->set(part(0, 4), part(5, 2) - 1, part(8, 2) + days_later);
  return static_cast<std::int64_t>(calendar->getTime(status));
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
