#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/table/table.h"

namespace ludus::inline storage {

// How a heading is known: "Think ms" and "think-ms" give "think_ms".
std::string column_key(std::string_view heading);

// A table with named columns.
class Records {
 public:
  // Finds the header row, which may stand below titles. Fails if a required column is missing,
  // a column is doubled, a row has surplus cells, or there are no rows.
  Records(Table table, const std::vector<std::string>& required_columns);

  const std::string& file_name() const { return table_.file_name; }
  const std::string& encoding() const { return table_.encoding; }
  // The keys of the columns that have a heading. Every row has one cell for each.
  const std::vector<std::string>& columns() const { return columns_; }
  // The same columns, as the file spells them.
  const std::vector<std::string>& headings() const { return headings_; }
  const std::vector<TableRow>& rows() const { return table_.rows; }
  // Empty if there is no such column. `column` is a key.
  std::string_view cell(const TableRow& row, std::string_view column) const;
  // The same, and empty for NA too, which is how R writes a missing value.
  std::string_view optional_cell(const TableRow& row, std::string_view column) const;
  // What was passed over, and why.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void keep_named_columns(const TableRow& header);

  Table table_;
  std::vector<std::string> columns_;
  std::vector<std::string> headings_;
  std::vector<std::string> notes_;
};

}  // namespace ludus::inline storage
