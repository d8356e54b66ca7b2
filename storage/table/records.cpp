#include "storage/table/records.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/language/language.h"
#include "storage/table/limits.h"
#include "storage/table/names.h"
#include "storage/table/table_body.h"

namespace ludus::inline storage {
namespace {

std::vector<std::string> keys_in(const TableRow& row) {
  std::vector<std::string> keys;
  for (const std::string& cell : row.cells) {
    if (!cell.empty()) keys.push_back(column_key(cell));
  }
  return keys;
}

std::vector<std::string> missing_from(const TableRow& row, const std::vector<std::string>& wanted) {
  const std::vector<std::string> keys = keys_in(row);
  std::vector<std::string> missing;
  for (const std::string& column : wanted) {
    if (std::count(keys.begin(), keys.end(), column_key(column)) == 0) missing.push_back(column);
  }
  return missing;
}

std::size_t find_header(const Table& table, const std::vector<std::string>& required) {
  if (table.rows.empty()) fail_at(table.file_name, 0, "the file is empty.");
  // A title may hold a required word too, but it is narrower than the header.
  const auto merit = [&](std::size_t index) {
    const TableRow& row = table.rows[index];
    return std::pair(-std::ssize(missing_from(row, required)), keys_in(row).size());
  };
  std::size_t best = 0;
  const std::size_t searched = std::min(table.rows.size(), table_limits::header_rows);
  for (std::size_t i = 1; i < searched && !required.empty(); ++i) {
    if (merit(i) > merit(best)) best = i;
  }
  const TableRow& header = table.rows[best];
  if (const auto missing = missing_from(header, required); !missing.empty()) {
    Problem problem{table.file_name, header.line,
                    fmt::format("there is no column '{}'.", join(missing, "' or '")),
                    fmt::format("The header must name {}; this row has: {}. (Read as {}.)",
                                join_prose(required), join(header.cells, ", "), table.description)};
    if (table.is_sheet_guessed) {
      problem.setting = {"sheet", "2"};
      problem.terminal_advice = problem.advice + " --sheet picks another sheet.";
    }
    fail(std::move(problem));
  }
  return best;
}

}  // namespace

std::string column_key(std::string_view heading) {
  std::string key = name_key(heading);
  std::replace(key.begin(), key.end(), '-', ' ');
  return join(words(key), "_");
}

Records::Records(Table table, const std::vector<std::string>& required_columns)
    : table_(std::move(table)) {
  const std::size_t header_index = find_header(table_, required_columns);
  const TableRow header = table_.rows[header_index];
  PassedOver passed_over;
  keep_table_body(table_, header_index, passed_over);
  while (!table_.rows.empty() && is_summary_label(table_.rows.back().cell(0))) {
    passed_over.add(table_.rows.back().line, "a total or an average");
    table_.rows.pop_back();
  }
  if (table_.rows.empty()) {
    fail_at(file_name(), header.line, "there are no rows below the header.",
            "Export the table again.");
  }
  notes_ = in_english(passed_over.notes());
  keep_named_columns(header);
}

void Records::keep_named_columns(const TableRow& header) {
  for (const std::string& heading : header.cells) {
    if (heading.empty()) continue;
    const std::string key = column_key(heading);
    if (std::count(columns_.begin(), columns_.end(), key) > 0) {
      fail_at(file_name(), header.line, fmt::format("two columns are called '{}'.", heading),
              "Rename or remove one.");
    }
    columns_.push_back(key);
    headings_.push_back(heading);
  }
  std::vector<bool> is_dropped(table_limits::columns);
  for (TableRow& row : table_.rows) {
    std::size_t kept = 0;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (!header.cell(column).empty()) {
        row.cells[kept++].swap(row.cells[column]);
      } else if (!row.cells[column].empty() && !is_dropped.at(column)) {
        is_dropped[column] = true;
        notes_.push_back(fmt::format("Passed over column {}: it has no heading.", column + 1));
      }
    }
    row.cells.resize(kept);
    row.cells.resize(columns_.size());
  }
}

std::string_view Records::cell(const TableRow& row, std::string_view column) const {
  const auto found = std::find(columns_.begin(), columns_.end(), column);
  return found == columns_.end() ? std::string_view() : row.cell(found - columns_.begin());
}

std::string_view Records::optional_cell(const TableRow& row, std::string_view column) const {
  const std::string_view text = cell(row, column);
  return text == "NA" ? std::string_view() : text;
}

}  // namespace ludus::inline storage
