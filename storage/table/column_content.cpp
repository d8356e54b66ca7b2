#include "storage/table/column_content.h"

#include <algorithm>
#include <set>

#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

constexpr std::string_view digits = "0123456789";

// Most cells are enough, since a list may have a few odd rows.
template <class Test>
bool holds_mostly(const std::vector<TableRow>& rows, std::size_t column, Test test) {
  int balance = 0;
  for (const TableRow& row : rows) {
    if (!row.cell(column).empty()) balance += test(row) ? 1 : -1;
  }
  return balance > 0;
}

// Short, with a digit and a letter: 7B, 7.A, Year 7.
bool looks_like_class(std::string_view text) {
  const auto digit_count = std::count_if(
      text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '9'; });
  return character_count(text) <= 10 && digit_count >= 1 && digit_count <= 2 &&
         letters_key(text).find_first_not_of(digits) != std::string::npos &&
         text.find('@') == std::string_view::npos;
}

}  // namespace

bool looks_like_name(std::string_view text) {
  return text.find_first_of("0123456789@") == std::string_view::npos &&
         character_count(letters_key(text)) >= 2;
}

bool is_empty_column(const std::vector<TableRow>& rows, std::size_t column) {
  return std::all_of(rows.begin(), rows.end(),
                     [&](const TableRow& row) { return row.cell(column).empty(); });
}

bool holds_digits(const std::vector<TableRow>& rows, std::size_t column) {
  // The heading is among the rows, and must not outvote a single pupil.
  int balance = 1;
  for (const TableRow& row : rows) {
    const std::string_view cell = row.cell(column);
    if (!cell.empty()) balance += cell.find_first_of(digits) != std::string_view::npos ? 1 : -1;
  }
  return balance > 0;
}

bool holds_names(const std::vector<TableRow>& rows, std::size_t column) {
  // Words such as "girl" and "boy" repeat; names seldom do.
  std::set<std::string_view> different;
  std::size_t filled = 0;
  for (const TableRow& row : rows) {
    if (row.cell(column).empty()) continue;
    different.insert(row.cell(column));
    ++filled;
  }
  return 2 * different.size() > std::min<std::size_t>(filled, 30) &&
         holds_mostly(rows, column,
                      [&](const auto& row) { return looks_like_name(row.cell(column)); });
}

bool holds_classes(const std::vector<TableRow>& rows, std::size_t column) {
  // Codes such as p01 and p02 look like classes, but never repeat.
  std::set<std::string_view> different;
  for (const TableRow& row : rows) different.insert(row.cell(column));
  return (rows.size() < 3 || different.size() < rows.size()) &&
         holds_mostly(rows, column,
                      [&](const auto& row) { return looks_like_class(row.cell(column)); });
}

bool counts_rows(const std::vector<TableRow>& rows, std::size_t column) {
  return holds_mostly(rows, column, [&](const TableRow& row) {
    std::string_view cell = row.cell(column);
    if (cell.ends_with('.')) cell.remove_suffix(1);
    // A register keeps the gaps of pupils who have left, so the count may pass the list's length.
    const auto number = parse_int(cell);
    return number && *number < std::ssize(rows) + 50;
  });
}

bool includes_column(const std::vector<TableRow>& rows, std::size_t whole, std::size_t part) {
  return holds_mostly(rows, part, [&](const TableRow& row) {
    return name_key(row.cell(whole)).find(name_key(row.cell(part))) != std::string::npos;
  });
}

}  // namespace ludus::inline storage
