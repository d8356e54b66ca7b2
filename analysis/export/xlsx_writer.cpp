// One Excel workbook, with a sheet for each table.

#include <xlsxwriter.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <list>

#include "analysis/export/table_writer.h"
#include "analysis/export/time_cells.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

constexpr const char* workbook_name = "tables.xlsx";
constexpr double excel_day_of_1970 = 25'569;

bool begins_escape(std::string_view text) {
  return text.size() >= 7 && text.starts_with("_x") && text[6] == '_' &&
         std::ranges::all_of(text.substr(2, 4),
                             [](unsigned char digit) { return std::isxdigit(digit) != 0; });
}

// A workbook spells a character as _xHHHH_. The library does that for control characters, but not
// for text that already looks so, nor for what XML forbids.
std::string escaped(std::string_view text) {
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("\xEF\xBF\xBE") || rest.starts_with("\xEF\xBF\xBF")) {
      safe += rest[2] == '\xBE' ? "_xFFFE_" : "_xFFFF_";
      at += 2;
    } else if (rest[0] == '\0' || begins_escape(rest)) {
      safe += fmt::format("_x{:04X}_", static_cast<int>(rest[0]));
    } else {
      safe += rest[0];
    }
  }
  return safe;
}

struct Workbook {
  Workbook(const std::filesystem::path& file, int sheet_rows) : rows_in_a_sheet(sheet_rows) {
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    book.reset(workbook_new_opt(file.string().c_str(), &options));
    if (!book) fail("{} could not be begun.", workbook_name);
    heading = format_for("@");
    format_set_bold(heading);
    text = format_for("@");
    time = format_for("yyyy-mm-dd hh:mm:ss");
    date = format_for("yyyy-mm-dd");
  }

  lxw_format* format_for(const char* code) const {
    lxw_format* format = workbook_add_format(book.get());
    format_set_num_format(format, code);
    return format;
  }

  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book{nullptr, lxw_workbook_free};
  int rows_in_a_sheet;
  // The text format keeps 3/4 from becoming a date even when the cell is edited.
  lxw_format *heading, *text, *time, *date;
};

class Sheets : public RowWriter {
 public:
  Sheets(const TableShape& shape, Workbook& workbook) : shape_(shape), workbook_(workbook) {
    if (shape.columns.size() > LXW_COL_MAX) {
      fail("the table '{}' has more columns than Excel allows. Export as csv.", shape.name);
    }
    begin_sheet();
    if (shape.name == "wide") worksheet_activate(sheet_);
  }

  void write(const Row& row) override {
    // The library prints numbers with printf, and Qt has set the user's locale.
    const PlainLocale plain;
    if (next_row_ == workbook_.rows_in_a_sheet) begin_sheet();
    for (std::size_t i = 0; i < row.size(); ++i) check(write_cell(i, row[i]), i);
    ++next_row_;
  }

 private:
  void begin_sheet() {
    const std::string name =
        ++sheets_ == 1 ? shape_.name : fmt::format("{} {}", shape_.name, sheets_);
    sheet_ = workbook_add_worksheet(workbook_.book.get(), name.c_str());
    if (sheet_ == nullptr) fail("the sheet '{}' could not be begun. Check for a full disk.", name);
    worksheet_freeze_panes(sheet_, 1, 0);
    for (std::size_t i = 0; i < shape_.columns.size(); ++i) {
      const Column& column = shape_.columns[i];
      const bool is_wide = column.type == Column::Type::string || column.is_time();
      const auto width = std::max<std::size_t>(is_wide ? 19 : 9, column.name.size() + 2);
      worksheet_set_column(sheet_, i, i, static_cast<double>(width), nullptr);
      check(worksheet_write_string(sheet_, 0, i, escaped(column.name).c_str(), workbook_.heading),
            i);
    }
    next_row_ = 1;
  }

  lxw_error write_cell(std::size_t i, const Cell& cell) const {
    if (const auto* flag = std::get_if<bool>(&cell.value))
      return worksheet_write_boolean(sheet_, next_row_, i, *flag, nullptr);
    if (const auto number = cell.number())
      return worksheet_write_number(sheet_, next_row_, i, *number, nullptr);
    if (cell.text().empty()) return LXW_NO_ERROR;
    const Column& column = shape_.columns[i];
    if (const auto seconds = column.is_time() ? seconds_of(cell.text()) : std::nullopt) {
      return worksheet_write_number(
          sheet_, next_row_, i, excel_day_of_1970 + *seconds / 86'400,
          column.type == Column::Type::date ? workbook_.date : workbook_.time);
    }
    return worksheet_write_string(sheet_, next_row_, i, escaped(cell.text()).c_str(),
                                  workbook_.text);
  }

  void check(lxw_error error, std::size_t column) const {
    if (error == LXW_NO_ERROR) return;
    fail("Excel cannot hold a cell of '{}' in the table '{}': {} Export as csv.",
         shape_.columns[column].name, shape_.name, lxw_strerror(error));
  }

  const TableShape& shape_;
  Workbook& workbook_;
  lxw_worksheet* sheet_ = nullptr;
  int sheets_ = 0;
  int next_row_ = 0;
};

class XlsxWriter : public TableWriter {
 public:
  XlsxWriter(StagedFolder& folder, int rows_in_a_sheet)
      : workbook_(folder.open(workbook_name).staging_path(), rows_in_a_sheet) {}

  RowWriter& open(const TableShape& shape) override {
    return tables_.emplace_back(shape, workbook_);
  }

  std::string file_of(const std::string&) const override { return workbook_name; }

  void finish(const ExportFacts& facts) override {
    std::string title = escaped(facts.title);
    std::ranges::replace_if(title, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::vector<std::string> provenance;
    for (const auto& [key, value] : facts.provenance) provenance.push_back(key + ": " + value);
    std::string comments = join(provenance, "; ");
    // A fixed time of making, so that the same study gives the same bytes.
    lxw_doc_properties properties{
        .title = title.data(), .comments = comments.data(), .created = 946'684'800};
    workbook_set_properties(workbook_.book.get(), &properties);
    const PlainLocale plain;
    const lxw_error error = workbook_close(workbook_.book.release());
    if (error == LXW_ERROR_ZIP_FILE_OPERATION) fail_to_write(workbook_name, errno);
    if (error != LXW_NO_ERROR)
      fail("{} could not be written: {}", workbook_name, lxw_strerror(error));
  }

 private:
  Workbook workbook_;
  std::list<Sheets> tables_;
};

}  // namespace

std::unique_ptr<TableWriter> xlsx_writer(StagedFolder& folder, int rows_in_a_sheet) {
  return std::make_unique<XlsxWriter>(folder, rows_in_a_sheet);
}

}  // namespace ludus::inline analysis
