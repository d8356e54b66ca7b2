#include "analysis/export/table_set.h"

#include <fmt/core.h>

#include "engine/core/text.h"

namespace ludus::inline analysis {

OutputTable::OutputTable(TableShape shape, TableWriter& writer, bool keeps_dates)
    : TableShape(std::move(shape)), writer_(writer.open(*this)) {
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].is_time() && !keeps_dates) emptied_columns_.push_back(i);
  }
}

void OutputTable::add(const Row& row) {
  if (emptied_columns_.empty()) return writer_.write(row);
  Row emptied = row;
  for (const std::size_t i : emptied_columns_) emptied[i] = {};
  writer_.write(emptied);
}

std::string numbered_choices(const std::vector<std::string>& choices) {
  std::vector<std::string> numbered;
  for (const std::string& choice : choices)
    numbered.push_back(fmt::format("{}={}", numbered.size() + 1, choice));
  return join(numbered, "|");
}

OutputTable& TableSet::open(std::string name, std::string one_row_is, std::vector<Column> columns) {
  return tables_.emplace_back(
      TableShape{std::move(name), std::move(one_row_is), std::move(columns)}, writer_,
      options_.keeps_dates);
}

void TableSet::write_codebook(const std::vector<CodebookNote>& notes) {
  constexpr auto text = Column::Type::string;
  OutputTable& codebook =
      open("codebook", "a column, or a value that needs explaining",
           {{"table", text, "The table."},
            {"column", text, "The column."},
            {"about", text,
             "Empty where the row is about the whole column; else the value that it explains."},
            {"type", text, "The column's type, as Frictionless names it."},
            {"unit", text, "The unit, if there is one."},
            {"meaning", text, "What it means; for an item, its wording."},
            {"values", text,
             "The values that it can take, joined by |. Choices are given as 1=wording."}});
  for (const OutputTable& table : tables_) {
    for (const Column& column : table.columns) {
      codebook.add(
          {table.name,
           column.name,
           {},
           column.type_name(),
           column.unit,
           column.meaning,
           column.labels.empty() ? join(column.values, "|") : numbered_choices(column.labels)});
    }
  }
  for (const CodebookNote& note : notes)
    codebook.add({note.table, note.column, note.about, {}, {}, note.meaning, note.values});
}

}  // namespace ludus::inline analysis
