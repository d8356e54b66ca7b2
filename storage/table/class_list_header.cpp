#include "storage/table/class_list_header.h"

#include <algorithm>

#include "engine/core/text.h"
#include "storage/table/column_content.h"
#include "storage/table/limits.h"
#include "storage/table/names.h"
#include "storage/table/school_words.h"

namespace ludus::inline storage {
namespace {

// A heading's word may be a value too: "student" in every row, or "No" in a column of yes and no.
std::optional<ColumnKind> kind_headed_by(const Table& table, const TableRow& row,
                                         std::size_t column) {
  const auto heading = recognise_heading(row.cells[column]);
  if (!heading || heading->kind == ColumnKind::number_or_counter) return std::nullopt;
  const auto repeats =
      std::count_if(table.rows.begin(), table.rows.end(),
                    [&](const TableRow& other) { return other.cell(column) == row.cells[column]; });
  if (repeats > 1 && 2 * repeats > std::ssize(table.rows)) return std::nullopt;
  return heading->kind;
}

// The row with the most headings. One is enough only if it is a name's: "Class,7B" is a title.
std::optional<std::size_t> find_known_header(const Table& table, std::string_view name_column) {
  std::vector<std::string> asked_for = split(name_column, ',');
  asked_for.emplace_back(name_column);
  std::erase_if(asked_for, [](const std::string& text) { return parse_int(trim(text)); });
  std::optional<std::size_t> best;
  int best_score = 1;
  for (std::size_t i = 0; i < std::min(table.rows.size(), table_limits::header_rows); ++i) {
    const TableRow& row = table.rows[i];
    int score = 0;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const auto kind = kind_headed_by(table, row, column);
      if (kind) score += *kind <= ColumnKind::second_family_name ? 3 : 1;
    }
    for (const std::string& heading : asked_for) score += column_headed(row, heading) ? 3 : 0;
    if (score > best_score) {
      best = i;
      best_score = score;
    }
  }
  return best;
}

// In any language, a first row of words above classes, dates or marks is a header, not a pupil.
std::optional<std::size_t> find_unknown_header(const Table& table) {
  const auto& rows = table.rows;
  const auto first = std::find_if(rows.begin(), rows.end(), [](const TableRow& row) {
    return !row.cell(1).empty() && !is_caption(row.cell(0));
  });
  for (std::size_t column = 0; first != rows.end() && column < first->cells.size(); ++column) {
    const std::string& cell = first->cells[column];
    if (looks_like_name(cell) &&
        (kind_headed_by(table, *first, column) || holds_digits(rows, column))) {
      return first - rows.begin();
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::size_t> column_headed(const TableRow& header, std::string_view heading) {
  const std::string key = letters_key(heading);
  for (std::size_t column = 0; column < header.cells.size() && !key.empty(); ++column) {
    if (letters_key(header.cells[column]) == key) return column;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_class_list_header(const Table& table,
                                                  std::string_view name_column) {
  const auto known = find_known_header(table, name_column);
  return known ? known : find_unknown_header(table);
}

}  // namespace ludus::inline storage
