#include "storage/import/score_sheet.h"

#include <algorithm>
#include <cmath>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/damage.h"
#include "storage/table/school_words.h"

namespace ludus::inline storage {
namespace {

bool is_missing(std::string_view cell) {
  const std::string lower = lower_ascii(cell);
  return lower.empty() || lower == "na" || lower == "n/a" || lower == "#n/a" || lower == "nan";
}

std::optional<double> number_in(std::string_view cell) {
  constexpr std::string_view typeset_minus = "−";
  if (cell.starts_with(typeset_minus))
    return parse_decimal("-" + std::string(cell.substr(typeset_minus.size())));
  return parse_decimal(cell.starts_with('+') ? cell.substr(1) : cell);
}

// For a number: whether its point or comma could also be marking thousands.
bool may_mark_thousands(std::string_view cell) {
  cell.remove_prefix(cell.find_first_of("0123456789.,"));
  const std::size_t mark = cell.find_first_of(".,");
  return mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell[0] != '0' &&
         cell.find_first_of("eE") == std::string_view::npos;
}

// A heading such as "age" or "first" may be over scores, but not if it is over words or a date.
bool is_personal(std::string_view heading, bool holds_small_numbers) {
  const auto known = recognise_heading(heading);
  if (!known) return false;
  const bool may_be_personal =
      known->kind <= ColumnKind::second_family_name || known->kind == ColumnKind::other;
  return known->kind == ColumnKind::number || (may_be_personal && !holds_small_numbers);
}

}  // namespace

ScoreSheet::ScoreSheet(const Records& records, std::string_view separator) : records_(records) {
  for (std::size_t column = 0; column < records.columns().size(); ++column) {
    const std::string& key = records.columns()[column];
    if (key != "pupil" && key != "school" && key != "class" && key != "condition") consider(column);
  }
  if (columns_.empty()) {
    fail_at(records.file_name(), 0, "no column holds scores.",
            "Give each measure a column of numbers beside 'pupil'.");
  }
  if (decimal_marks_.empty()) decimal_marks_ = separator.starts_with(';') ? "," : ".";
}

void ScoreSheet::consider(std::size_t column) {
  const std::string& heading = records_.headings()[column];
  int filled = 0;
  int numbers = 0;
  int small_numbers = 0;
  bool has_digits = false;
  const TableRow* example = nullptr;
  std::string marks;
  for (const TableRow& row : records_.rows()) {
    const std::string_view cell = row.cell(column);
    if (is_missing(cell)) continue;
    if (filled++ == 0) example = &row;
    has_digits |= cell.find_first_of("0123456789") != std::string_view::npos;
    const auto number = number_in(cell);
    if (!number) continue;
    ++numbers;
    small_numbers += std::abs(*number) < 1000 ? 1 : 0;
    for (const char mark : {'.', ','}) {
      if (cell.find(mark) != std::string_view::npos && !may_mark_thousands(cell) &&
          marks.find(mark) == std::string::npos)
        marks += mark;
    }
  }
  if (filled == 0) {
    notes_.push_back(fmt::format("Passed over the column '{}': it is empty.", heading));
  } else if (is_personal(heading, small_numbers == filled)) {
    notes_.push_back(fmt::format(
        "Passed over the column '{}': personal details stay out of the study. If it holds scores, "
        "rename it.",
        heading));
  } else if (!has_digits) {
    notes_.push_back(fmt::format("Passed over the column '{}': it holds only words.", heading));
  } else if (numbers == 0) {
    fail_at(records_.file_name(), example->line,
            fmt::format("the column '{}' holds no plain numbers, but cells such as '{}'.", heading,
                        example->cell(column)),
            "Write numbers alone, or remove the column.");
  } else {
    columns_.push_back(column);
    decimal_marks_ += marks;
  }
}

std::optional<double> ScoreSheet::score(const TableRow& row, std::size_t column) const {
  const std::string_view cell = row.cell(column);
  if (is_missing(cell)) return std::nullopt;
  const std::string& heading = records_.headings()[column];
  const auto number = number_in(cell);
  if (!number) {
    if (auto damage = spreadsheet_damage(cell)) {
      damage->cause = fmt::format("under '{}', {}", heading, damage->cause);
      fail(*damage);
    }
    fail({.cause = fmt::format("'{}' under '{}' is not a plain number.", cell, heading),
          .advice = "Leave a missing score empty, or write NA."});
  }
  if (std::abs(*number) >= 1e15) fail("'{}' under '{}' is too large for a score.", cell, heading);
  if (may_mark_thousands(cell) && cell.find_first_of(decimal_marks_) == std::string_view::npos) {
    fail({.cause = fmt::format("'{}' under '{}' could be {} or {}.", cell, heading,
                               decimal_text(*number), decimal_text(*number * 1000)),
          .advice = fmt::format("Write thousands with no mark, or a decimal as {}0.", cell)});
  }
  return number;
}

}  // namespace ludus::inline storage
