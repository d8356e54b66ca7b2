#include "storage/import/score_sheet.h"

#include <algorithm>
#include <cmath>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/damage.h"
#include "storage/table/date_cell.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

// "7 / 10" is the figure "7" on the scale "out of 10".
struct Figure {
  std::string_view text;
  std::string scale;
};

Figure figure_in(std::string_view cell) {
  if (cell.ends_with('%')) return {trim(cell.substr(0, cell.size() - 1)), "per cent"};
  if (const std::size_t slash = cell.find('/'); slash != cell.npos) {
    if (const auto total = number_in(trim(cell.substr(slash + 1))))
      return {trim(cell.substr(0, slash)), "out of " + decimal_text(*total)};
  }
  const std::size_t space = cell.find(' ');
  return {space != cell.npos && is_listed("units", cell.substr(space)) ? cell.substr(0, space)
                                                                       : cell};
}

// Of what a column holds.
struct Tally {
  int filled = 0, numbers = 0, words_with_values = 0, dates = 0;
  int small = 0, small_and_whole = 0, long_numbers = 0, counting = 0;
  std::map<std::string, const TableRow*> first_on_scale;
  std::string decimal_marks;

  void add_number(const TableRow& row, const Figure& figure, double number) {
    const std::string_view text = figure.text;
    first_on_scale.emplace(figure.scale, &row);
    counting += number == ++numbers ? 1 : 0;
    small += std::abs(number) < 1000 ? 1 : 0;
    small_and_whole += std::abs(number) < 1000 && number == std::trunc(number) ? 1 : 0;
    const bool is_dialled = text.size() >= 7 && (text[0] == '0' || text[0] == '+');
    long_numbers +=
        (is_dialled || text.size() >= 9) && text.find_first_of(".,eE") == text.npos ? 1 : 0;
    for (const char mark : {'.', ','}) {
      if (text.find(mark) != text.npos && !may_mark_thousands(text) &&
          decimal_marks.find(mark) == text.npos)
        decimal_marks += mark;
    }
  }
};

// A heading such as "age" or "first" may be over scores, but only if those are small numbers.
std::string reason_to_leave_out(const Heading& known, const Tally& tally, bool is_first) {
  constexpr const char* personal = "personal details stay out of the study";
  const bool is_small = tally.small == tally.filled;
  const bool may_be_scores = !known.is_sure && tally.small_and_whole == tally.filled;
  if (known.role == "number" && known.is_sure) return personal;
  if (known.role == "number" && is_first && tally.counting == tally.filled)
    return "only a count of the rows";
  if ((known.role == "personal" && !may_be_scores) ||
      ((known.role == "detail" || known.role.ends_with("name")) && !is_small))
    return personal;
  if ((known.role == "date" && !may_be_scores) || tally.dates == tally.filled)
    return "dates or times";
  if (tally.numbers + tally.words_with_values == 0)
    return "text, not numbers (--value WORD=NUMBER gives a word its score)";
  return tally.long_numbers == tally.filled ? "long numbers, such as ids or telephone numbers" : "";
}

}  // namespace

ScoreSheet::ScoreSheet(Records& records) : records_(records) {
  for (const auto& [word, value] : records.table().options.values) values_[name_key(word)] = value;
  ColumnRoles& roles = records.columns();
  RowProblems problems(records.file_name());
  std::map<std::string, std::size_t> first_called;
  for (std::size_t column = 0; column < roles.all.size(); ++column) {
    TableColumn& one = roles.all[column];
    if (roles.role_of(column) != "score" && (one.is_chosen || !roles.role_of(column).empty()))
      continue;
    one.why_unused = consider(column, problems);
    if (!one.why_unused.empty()) continue;
    columns_.push_back(column);
    if (const auto [first, is_new] = first_called.emplace(column_key(one.heading), column);
        !is_new) {
      problems.add(records.header().line,
                   {.cause = fmt::format("two columns are called {}.", one.label),
                    .advice = "Rename or remove one.",
                    .terminal_advice = fmt::format("Rename one, or give --column unused={} or {}.",
                                                   first->second + 1, column + 1)});
    }
  }
  roles.by_role["score"] = columns_;
  problems.throw_if_any();
  if (columns_.empty()) {
    fail_at(
        records.file_name(), 0, "no column holds scores.",
        sentences(
            {sentences(records.notes()),
             "Give each measure a column of numbers, or name one with --column score=HEADING."}));
  }
  if (decimal_marks_.empty())
    decimal_marks_ = records.table().separator.starts_with(';') ? "," : ".";
}

std::optional<double> ScoreSheet::value_of_word(std::string_view cell) const {
  const auto found = values_.empty() ? values_.end() : values_.find(name_key(cell));
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::string ScoreSheet::consider(std::size_t column, RowProblems& problems) {
  const TableColumn& one = records_.columns().all[column];
  Tally tally;
  for (const TableRow& row : records_.rows()) {
    const std::string_view cell = row.cell(column);
    const Figure figure = figure_in(cell);
    if (records_.is_missing(cell) || records_.is_missing(figure.text)) continue;
    ++tally.filled;
    if (const auto number = number_in(figure.text))
      tally.add_number(row, figure, *number);
    else if (value_of_word(cell))
      ++tally.words_with_values;
    else if (DateCell::read(cell))
      ++tally.dates;
  }
  if (one.heading.empty()) return "no heading";
  // A column of nothing but missing codes may still have earlier scores to take back.
  const auto is_code = [&](const TableRow& row) { return number_in(row.cell(column)).has_value(); };
  if (tally.filled == 0 && std::ranges::none_of(records_.rows(), is_code)) return "empty";
  if (!one.is_chosen && tally.filled > 0) {
    const std::string reason = reason_to_leave_out(one.known, tally, column == 0);
    if (!reason.empty()) return reason;
    if (is_listed("survey", one.heading) && is_survey_header(records_.header()))
      return "the survey tool's own";
  }
  decimal_marks_ += tally.decimal_marks;
  if (tally.first_on_scale.size() > 1) {
    const TableRow *first = tally.first_on_scale.begin()->second,
                   *other = tally.first_on_scale.rbegin()->second;
    problems.add(
        other->line,
        {.cause = fmt::format("the column {} mixes two scales: '{}' here, and '{}' on line {}.",
                              one.label, other->cell(column), first->cell(column), first->line),
         .advice = "Write them all in one way.",
         .terminal_advice =
             fmt::format("Write them all in one way, or give --column unused={}.", column + 1)});
  } else if (tally.numbers > 0 && !tally.first_on_scale.contains("")) {
    const auto& [scale, row] = *tally.first_on_scale.begin();
    notes_.push_back(fmt::format("The scores under {} are {}: '{}' is taken as {}.", one.label,
                                 scale, row->cell(column), figure_in(row->cell(column)).text));
  }
  if (tally.words_with_values > 0)
    notes_.push_back(fmt::format("Under {}, --value gave the score of {}.", one.label,
                                 counted(tally.words_with_values, "cell")));
  return "";
}

std::optional<double> ScoreSheet::score(const TableRow& row, std::size_t column) const {
  const std::string_view cell = row.cell(column), figure = figure_in(cell).text;
  if (records_.is_missing(cell) || records_.is_missing(figure)) return std::nullopt;
  if (const auto value = value_of_word(cell)) return value;
  const std::string& heading = records_.columns().all[column].heading;
  const auto number = number_in(figure);
  if (!number) {
    if (auto damage = spreadsheet_damage(cell)) {
      damage->cause = fmt::format("under '{}', {}", heading, damage->cause);
      fail(*damage);
    }
    fail({.cause = fmt::format("'{}' under '{}' is not a plain number.", cell, heading),
          .advice = "Leave a missing score empty, or write NA.",
          .terminal_advice = fmt::format(
              "Declare it with --missing or --value, or give --column unused={}.", column + 1)});
  }
  if (std::abs(*number) >= 1e15) fail("'{}' under '{}' is too large for a score.", cell, heading);
  if (may_mark_thousands(figure) &&
      figure.find_first_of(decimal_marks_) == std::string_view::npos) {
    fail({.cause = fmt::format("'{}' under '{}' could be {} or {}.", cell, heading,
                               decimal_text(*number), decimal_text(*number * 1000)),
          .advice = fmt::format("Write thousands with no mark, or a decimal as {}0.", cell)});
  }
  return number;
}

}  // namespace ludus::inline storage
