#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/table/records.h"

namespace ludus::inline storage {

// Which columns of a table hold scores, and the numbers in them.
class ScoreSheet {
 public:
  // Throws an Error if no column holds scores, or if one holds figures but no plain number.
  ScoreSheet(const Records& records, std::string_view separator);

  const std::vector<std::size_t>& columns() const { return columns_; }
  // None if the score is missing. Throws an Error if the cell is not plainly a number.
  std::optional<double> score(const TableRow& row, std::size_t column) const;
  // The columns that were passed over, and why.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void consider(std::size_t column);

  const Records& records_;
  std::vector<std::size_t> columns_;
  std::string decimal_marks_;  // those that can be trusted in a number such as 1,234
  std::vector<std::string> notes_;
};

}  // namespace ludus::inline storage
