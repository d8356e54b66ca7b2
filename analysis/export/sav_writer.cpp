// An SPSS file for each table.

#include <readstat.h>

#include <algorithm>
#include <ctime>
#include <exception>
#include <list>

#include "analysis/export/plain_names.h"
#include "analysis/export/spool.h"
#include "analysis/export/table_writer.h"
#include "analysis/export/time_cells.h"
#include "engine/core/error.h"

namespace ludus::inline analysis {
namespace {

// The format's limits, in bytes.
constexpr std::size_t longest_text = 32'767;
constexpr std::size_t longest_variable_label = 255;
constexpr std::size_t longest_value_label = 120;
constexpr std::size_t longest_file_label = 64;
// SPSS counts seconds from 14 October 1582.
constexpr double spss_second_of_1970 = 12'219'379'200;

// The library would cut a character in two.
std::string shortened(const std::string& text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  std::size_t end = most_bytes - 3;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return text.substr(0, end) + "...";
}

struct Variable {
  const Column& column;
  std::size_t width = 1;
  // Text from a short list is stored as labelled numbers, which SPSS needs of a factor.
  bool is_coded = !column.values.empty();
  readstat_variable_t* handle = nullptr;

  bool is_text() const { return column.type == Column::Type::string && !is_coded; }

  std::optional<double> number_for(const Cell& cell) const {
    if (cell.text().empty()) return cell.number();
    if (is_coded) return std::ranges::find(column.values, cell.text()) - column.values.begin() + 1;
    const std::optional<double> seconds = seconds_of(cell.text());
    return seconds ? std::optional(*seconds + spss_second_of_1970) : std::nullopt;
  }

  std::string format() const {
    // Left to itself, the library would give the width of the display, which does not fit the text.
    if (is_text()) return fmt::format("A{}", width);
    if (column.type == Column::Type::datetime) return "DATETIME24.3";
    if (column.type == Column::Type::date) return "SDATE10";
    return column.type == Column::Type::number ? "F12.4" : "F10.0";
  }

  void declare(readstat_writer_t* writer, const std::string& name) {
    handle = readstat_add_variable(writer, name.c_str(),
                                   is_text() ? READSTAT_TYPE_STRING : READSTAT_TYPE_DOUBLE,
                                   is_text() ? width : 0);
    readstat_variable_set_label(handle, shortened(column.meaning, longest_variable_label).c_str());
    readstat_variable_set_display_width(handle, is_text() || column.is_time() ? 20 : 10);
    readstat_variable_set_format(handle, format().c_str());

    const bool is_flag = column.type == Column::Type::boolean;
    const bool is_nominal = is_flag || column.type == Column::Type::string;
    readstat_variable_set_measure(handle, is_nominal              ? READSTAT_MEASURE_NOMINAL
                                          : column.labels.empty() ? READSTAT_MEASURE_SCALE
                                                                  : READSTAT_MEASURE_ORDINAL);
    const std::vector<std::string> labels = is_flag    ? std::vector<std::string>{"false", "true"}
                                            : is_coded ? column.values
                                                       : column.labels;
    if (labels.empty()) return;
    readstat_label_set_t* set = readstat_add_label_set(writer, READSTAT_TYPE_DOUBLE, name.c_str());
    double code = is_flag ? 0 : 1;
    for (const std::string& label : labels)
      readstat_label_double_value(set, code++, shortened(label, longest_value_label).c_str());
    readstat_variable_set_label_set(handle, set);
  }

  readstat_error_t insert(readstat_writer_t* writer, const Cell& cell) const {
    if (is_text()) {
      // The library's text ends at a zero byte.
      std::string text(cell.text());
      std::ranges::replace(text, '\0', ' ');
      return readstat_insert_string_value(writer, handle, text.c_str());
    }
    const std::optional<double> number = number_for(cell);
    return number ? readstat_insert_double_value(writer, handle, *number)
                  : readstat_insert_missing_value(writer, handle);
  }
};

// An exception must not pass through the library's C.
struct Destination {
  StagedFile& file;
  std::exception_ptr failure;

  static ssize_t write(const void* bytes, std::size_t size, void* self) {
    auto& destination = *static_cast<Destination*>(self);
    try {
      destination.file.write({static_cast<const char*>(bytes), size});
      return static_cast<ssize_t>(size);
    } catch (const Error&) {
      destination.failure = std::current_exception();
      return -1;
    }
  }
};

class SavFile : public RowWriter {
 public:
  SavFile(const TableShape& shape, StagedFile& file, const std::filesystem::path& spool)
      : shape_(shape), destination_{file}, spool_(spool) {
    for (const Column& column : shape.columns) variables_.push_back({column});
  }

  void write(const Row& row) override {
    for (std::size_t i = 0; i < row.size(); ++i) {
      Variable& variable = variables_[i];
      const std::string_view text = row[i].text();
      if (text.size() > longest_text) {
        fail(
            "a cell of '{}' in the table '{}' is longer than the {} bytes that SPSS allows. Export "
            "as csv.",
            variable.column.name, shape_.name, longest_text);
      }
      variable.width = std::max(variable.width, text.size());
      if (variable.is_coded && !text.empty()) {
        variable.is_coded = text.size() <= longest_value_label &&
                            std::ranges::count(variable.column.values, text) > 0;
      }
      spool_.put(row[i]);
    }
    ++rows_;
  }

  void finish(const std::string& title) {
    const std::unique_ptr<readstat_writer_t, void (*)(readstat_writer_t*)> owner(
        readstat_writer_init(), readstat_writer_free);
    readstat_writer_t* writer = owner.get();
    readstat_set_data_writer(writer, Destination::write);
    readstat_writer_set_compression(writer, READSTAT_COMPRESS_ROWS);
    readstat_writer_set_file_label(writer, shortened(title, longest_file_label).c_str());
    // A fixed time of making, so that the same study gives the same bytes. The library writes it as
    // local time.
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    readstat_writer_set_file_timestamp(writer, std::mktime(&noon));
    PlainNames names;
    for (Variable& variable : variables_) variable.declare(writer, names.add(variable.column.name));

    check(readstat_begin_writing_sav(writer, &destination_, rows_));
    spool_.rewind();
    for (long row = 0; row < rows_; ++row) {
      check(readstat_begin_row(writer));
      for (const Variable& variable : variables_) check(variable.insert(writer, spool_.take()));
      check(readstat_end_row(writer));
    }
    check(readstat_end_writing(writer));
    destination_.file.close();
  }

 private:
  void check(readstat_error_t error) const {
    if (destination_.failure) std::rethrow_exception(destination_.failure);
    if (error != READSTAT_OK)
      fail("{}.sav could not be written: {}.", shape_.name, readstat_error_message(error));
  }

  const TableShape& shape_;
  Destination destination_;
  // A file begins with its count of rows and the width of each text, so rows must wait.
  Spool spool_;
  std::vector<Variable> variables_;
  long rows_ = 0;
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
