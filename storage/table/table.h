#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>
#include "engine/core/message.h"

namespace ludus::inline storage {

struct TableRow {
  int line = 0;
  // Trimmed and in NFC. Rows differ in length. A workbook's dates are in ISO 8601.
  std::vector<std::string> cells;

  // Empty beyond the end of the row.
  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
};

struct Table {
  std::string file_name;
  Message description;         // "UTF-16, separated by tabs"
  std::vector<TableRow> rows;  // at least one, and none empty
  // What stood between cells, with the space after it if there always was one.
  // Empty for a workbook or a single column.
  std::string separator;
  // Whether the sheet was chosen from several without being named.
  bool is_sheet_guessed = false;
  std::string encoding;  // as detected or given; empty for a workbook
};

// An encoding can be guessed wrongly, so the user is shown this to check.
struct TextReading {
  std::string encoding;  // as in Table
  // Each name that is not plain ASCII, once, in the file's order.
  std::vector<std::string> accented_names;
};

TextReading text_reading_of(std::string encoding, const std::vector<std::string_view>& names);

// What is left empty is detected.
struct TableOptions {
  std::string encoding;
  std::string separator;  // one character, or comma, semicolon, tab, bar or none
  std::string sheet;      // a name, or a number from 1
};

// Reads separated text or an .xlsx workbook, told apart by content and not by name.
Table read_table(const std::filesystem::path& path, const TableOptions& options = {});
// The same, for what a file would hold.
Table table_from_bytes(const std::string& bytes, const std::string& name,
                       const TableOptions& options = {});

}  // namespace ludus::inline storage
