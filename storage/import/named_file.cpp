#include "storage/import/named_file.h"

#include "engine/core/text.h"
#include "storage/table/records.h"

namespace ludus::inline storage {
namespace {

std::vector<std::string> on_one_line(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = join(words(cell), " ");
  return cells;
}

}  // namespace

NamedTable named_table(Table read) {
  const Records records(std::move(read), {"type"});
  NamedTable table{on_one_line(records.columns())};
  for (const TableRow& row : records.rows())
    table.rows.push_back({row.line, on_one_line(row.cells)});
  return table;
}

std::string stored_text(const NamedTable& table) {
  std::string text = "0\t" + join(table.columns, "\t") + "\n";
  for (const auto& [line, cells] : table.rows)
    text += std::to_string(line) + "\t" + join(cells, "\t") + "\n";
  return text;
}

NamedTable table_from_stored_text(std::string_view text) {
  NamedTable table;
  for (const std::string& line : split(text, '\n')) {
    if (line.empty()) continue;
    std::vector<std::string> cells = split(line, '\t');
    const int number = parse_int(cells.front()).value_or(0);
    cells.erase(cells.begin());
    if (table.columns.empty()) {
      table.columns = std::move(cells);
    } else {
      cells.resize(table.columns.size());
      table.rows.push_back({number, std::move(cells)});
    }
  }
  return table;
}

}  // namespace ludus::inline storage
