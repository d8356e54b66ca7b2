// An SPSS file for each table.

#include <algorithm>
#include <list>

#include "analysis/export/plain_names.h"
#include "analysis/export/sav_format.h"
#include "analysis/export/spool.h"
#include "analysis/export/table_writer.h"
#include "analysis/export/time_cells.h"
#include "engine/core/error.h"

namespace ludus::inline analysis {
namespace {

// SPSS counts seconds from 14 October 1582.
constexpr double spss_second_of_1970 = 12'219'379'200;

struct Variable {
  const Column& column;
  std::size_t width = 1;
  // Text from a short list is stored as labelled numbers, which SPSS needs of a factor.
  bool is_coded = !column.values.empty();

  bool is_text() const { return column.type == Column::Type::string && !is_coded; }

  std::optional<double> number_for(const Cell& cell) const {
    if (cell.text().empty()) return cell.number();
    if (is_coded) return std::ranges::find(column.values, cell.text()) - column.values.begin() + 1;
    const std::optional<double> seconds = seconds_of(cell.text());
    return seconds ? std::optional(*seconds + spss_second_of_1970) : std::nullopt;
  }

  SavVariable declared(const std::string& name) const {
    using enum SavVariable::Format;
    using enum SavVariable::Measure;
    const bool is_flag = column.type == Column::Type::boolean;
    const bool is_nominal = is_flag || column.type == Column::Type::string;
    return {.name = name,
            .label = column.meaning,
            .text_width = is_text() ? width : 0,
            .format = column.type == Column::Type::datetime ? time
                      : column.type == Column::Type::date   ? date
                      : column.type == Column::Type::number ? decimal
                                                            : whole,
            .measure = is_nominal              ? nominal
                       : column.labels.empty() ? scale
                                               : ordinal,
            .shown_width = is_text() || column.is_time() ? 20 : 10,
            .value_labels = is_flag    ? std::vector<std::string>{"false", "true"}
                            : is_coded ? column.values
                                       : column.labels,
            .first_labelled = is_flag ? 0 : 1};
  }

  void add_to(SavRow& row, const Cell& cell) const {
    if (!is_text()) return row.add_number(number_for(cell));
    // Readers end a text at a zero byte.
    std::string text(cell.text());
    std::ranges::replace(text, '\0', ' ');
    row.add_text(text, width);
  }
};

class SavFile : public RowWriter {
 public:
  SavFile(const TableShape& shape, StagedFile& file, const std::filesystem::path& spool)
      : shape_(shape), file_(file), spool_(spool) {
    for (const Column& column : shape.columns) variables_.push_back({column});
  }

  void write(const Row& row) override {
    for (std::size_t i = 0; i < row.size(); ++i) {
      Variable& variable = variables_[i];
      const std::string_view text = row[i].text();
      if (text.size() > longest_sav_text) {
        fail(
            "a cell of '{}' in the table '{}' is longer than the {} bytes that SPSS allows. Export "
            "as csv.",
            variable.column.name, shape_.name, longest_sav_text);
      }
      variable.width = std::max(variable.width, text.size());
      if (variable.is_coded && !text.empty()) {
        variable.is_coded = text.size() <= longest_sav_value_label &&
                            std::ranges::count(variable.column.values, text) > 0;
      }
      spool_.put(row[i]);
    }
    ++rows_;
  }

  void finish(const std::string& title) {
    PlainNames names;
    std::vector<SavVariable> declared;
    declared.reserve(variables_.size());
    for (const Variable& variable : variables_)
      declared.push_back(variable.declared(names.add(variable.column.name)));
    file_.write(sav_dictionary(title, declared, rows_));
    spool_.rewind();
    for (int count = 0; count < rows_; ++count) {
      SavRow row;
      for (const Variable& variable : variables_) variable.add_to(row, spool_.take());
      file_.write(row.bytes());
    }
    file_.close();
  }

 private:
  const TableShape& shape_;
  StagedFile& file_;
  // A file begins with its count of rows and the width of each text, so rows must wait.
  Spool spool_;
  std::vector<Variable> variables_;
  int rows_ = 0;
};

class SavWriter : public TableWriter {
 public:
  explicit SavWriter(StagedFolder& folder) : folder_(folder) {}

  RowWriter& open(const TableShape& shape) override {
    return files_.emplace_back(shape, folder_.open(file_of(shape.name)),
                               scratch_.path() / shape.name);
  }

  std::string file_of(const std::string& table) const override { return table + ".sav"; }

  void finish(const ExportFacts& facts) override {
    for (SavFile& file : files_) file.finish(facts.title);
  }

 private:
  StagedFolder& folder_;
  ScratchFolder scratch_;
  std::list<SavFile> files_;
};

}  // namespace

std::unique_ptr<TableWriter> sav_writer(StagedFolder& folder) {
  return std::make_unique<SavWriter>(folder);
}

}  // namespace ludus::inline analysis
