#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ludus::inline storage {

// How the spreadsheet that saved a file reads 3/4.
enum class DateOrder { unknown, day_first, month_first };

// A date as people and spreadsheets write it. A time after it is ignored.
struct DateCell {
  enum class Form {
    year_first,   // 2026-03-04, or 2026-03
    day_name,     // 04-Mar, 4 March 2026
    name_number,  // Mar-04, March 4, 2026
    dotted,       // 04.03.2026
    slashed,      // 04/03/2026: the day and the month may be the other way round
  };

  Form form;
  int year = 0;  // zero if it is not shown
  int month = 0;
  int day = 0;  // likewise

  static std::optional<DateCell> read(std::string_view text);

  // Unknown unless this date can be read in only one order.
  DateOrder order_shown() const;
  // "3/4", if it is certain that typing that gave this date.
  std::optional<std::string> typed_fraction(DateOrder order) const;
};

// "2026-03-04", also from a spreadsheet's count of days. Throws an Error for anything doubtful.
std::string iso_date(std::string_view text, DateOrder order);

// True for a count of days between 2000 and 2099, which is what a date is without its format.
bool may_count_days(std::string_view text);

}  // namespace ludus::inline storage
