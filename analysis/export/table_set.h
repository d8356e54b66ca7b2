#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "analysis/export/export.h"
#include "analysis/export/table_writer.h"

namespace ludus::inline analysis {

struct PupilAnalysis;

// A column, and how to fill it from whatever one row is about.
template <class Source>
struct ColumnOf : Column {
  Cell (*get)(const Source&);
};

class OutputTable : public TableShape {
 public:
  OutputTable(TableShape shape, TableWriter& writer, bool keeps_dates);
  void add(const Row& row);

 private:
  RowWriter& writer_;
  std::vector<std::size_t> emptied_columns_;
};

// A codebook line about something other than a column, such as an item's wording.
struct CodebookNote {
  std::string table;
  std::string column;
  std::string about;
  std::string meaning;
  std::string values;
};

// "1=Never|2=Often"
std::string numbered_choices(const std::vector<std::string>& choices);

// The tables of one export.
class TableSet {
 public:
  TableSet(TableWriter& writer, const ExportOptions& options)
      : writer_(writer), options_(options) {}

  const ExportOptions& options() const { return options_; }
  const std::list<OutputTable>& tables() const { return tables_; }
  OutputTable& open(std::string name, std::string one_row_is, std::vector<Column> columns);
  // Explains the tables opened so far.
  void write_codebook(const std::vector<CodebookNote>& notes);

 private:
  TableWriter& writer_;
  const ExportOptions& options_;
  std::list<OutputTable> tables_;
};

// Adds one pupil's rows to some tables.
using AddPupil = std::function<void(const PupilAnalysis&)>;

// A table whose rows each come from one Source.
template <class Source>
class TableOf {
 public:
  TableOf(TableSet& set, std::string name, std::string one_row_is,
          std::vector<ColumnOf<Source>> columns)
      : columns_(std::move(columns)),
        table_(
            set.open(std::move(name), std::move(one_row_is), {columns_.begin(), columns_.end()})) {}

  void add(const Source& source) {
    row_.clear();
    for (const ColumnOf<Source>& column : columns_) row_.emplace_back(CellOf{column, source});
    table_.add(row_);
  }

 private:
  // Lets emplace_back build the cell in the row, which saves moving it.
  struct CellOf {
    const ColumnOf<Source>& column;
    const Source& source;
    operator Cell() const { return column.get(source); }
  };

  std::vector<ColumnOf<Source>> columns_;
  OutputTable& table_;
  Row row_;
};

}  // namespace ludus::inline analysis
