#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// Where the cells of every format are tidied and held to the limits.
class RowCollector {
 public:
  explicit RowCollector(std::string_view file_name) : file_name_(file_name) {}

  void start_row(int line);
  // Columns count from 0. Those left out are empty.
  void set_cell(std::size_t column, std::string_view text);
  std::vector<TableRow> take_rows();

 private:
  void end_row();
  [[noreturn]] void refuse_size(const Message& cause) const;

  std::string file_name_;
  std::vector<TableRow> rows_;
  TableRow row_;
  std::size_t cell_count_ = 0;
  std::size_t byte_count_ = 0;
};

}  // namespace ludus::inline storage
