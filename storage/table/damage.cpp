#include "storage/table/damage.h"

#include <fmt/core.h>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/date_cell.h"

namespace ludus::inline storage {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
}

// "#NAME?", "#DIV/0!", or the row of hashes of a narrow column.
bool is_error_value(std::string_view cell) {
  return cell.size() > 3 && cell[0] == '#' &&
         (cell.back() == '!' || cell.back() == '?' || cell.back() == '#');
}

// 01-02-15 and 2025-01 are more often ids, of a school, a class and a pupil.
bool is_date(std::string_view cell) {
  const std::optional<DateCell> date = DateCell::read(cell);
  const bool may_be_id = cell.size() <= 8 && cell.find_first_not_of("0123456789-.") == cell.npos;
  return date && !may_be_id;
}

bool is_time(std::string_view cell) {
  return cell.size() >= 5 && cell[2] == ':' && is_digits(cell.substr(0, 2)) &&
         is_digits(cell.substr(3, 2));
}

}  // namespace

std::optional<Problem> spreadsheet_damage(std::string_view cell) {
  const bool is_rounded = lower_ascii(cell).find("e+") != std::string::npos && parse_decimal(cell);
  const std::string text = in_quotes(cell);
  Message cause;
  if (is_rounded)
    cause = msg("a spreadsheet seems to have made {cell} a rounded number.", text);
  else if (is_error_value(cell))
    cause = msg("a spreadsheet seems to have made {cell} an error.", text);
  else if (is_time(cell))
    cause = msg("a spreadsheet seems to have made {cell} a time of day.", text);
  else if (is_date(cell))
    cause = msg("a spreadsheet seems to have made {cell} a date.", text);
  else
    return std::nullopt;
  return Problem{.cause = cause,
                 .advice = msg("Format the column as text, and type the cell again.")};
}

std::string_view bare_number(std::string_view cell) {
  std::string_view digits = cell;
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  if (!is_digits(digits)) return cell;
  while (digits.size() > 1 && digits[0] == '0') digits.remove_prefix(1);
  return digits;
}

std::vector<std::string> other_paddings(std::string_view cell) {
  constexpr std::size_t longest = 15;
  std::vector<std::string> paddings;
  for (std::string padded(bare_number(cell)); is_digits(padded) && padded.size() <= longest;
       padded.insert(0, "0")) {
    if (padded != cell) paddings.push_back(padded);
  }
  return paddings;
}

}  // namespace ludus::inline storage
