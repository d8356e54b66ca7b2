#include "storage/table/table_body.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/names.h"
#include "storage/table/row_problems.h"

namespace ludus::inline storage {
namespace {

std::size_t filled_width(const TableRow& row) {
  std::size_t width = row.cells.size();
  while (width > 0 && row.cells[width - 1].empty()) --width;
  return width;
}

std::vector<std::string> comparable_cells(const TableRow& row) {
  std::vector<std::string> cells(filled_width(row));
  std::transform(row.cells.begin(), row.cells.begin() + std::ssize(cells), cells.begin(),
                 lower_ascii);
  return cells;
}

// An unquoted separator inside a cell pushes the rest of its row into the wrong columns.
void check_widths(const Table& table, const TableRow& header, RowProblems& problems) {
  if (table.separator.empty()) return;
  const std::size_t width = header.cells.size();
  const std::size_t named = filled_width(header);
  // If the last column may be empty, even an empty surplus cell can mean a pushed row.
  const bool may_end_empty = std::any_of(
      table.rows.begin(), table.rows.end(),
      [&](const auto& row) { return row.cells.size() == width && row.cell(named - 1).empty(); });
  for (const TableRow& row : table.rows) {
    if (row.cells.size() <= width || (filled_width(row) <= named && !may_end_empty)) continue;
    const std::string separator = in_quotes(table.separator.substr(0, 1));
    problems.add(
        row.line,
        {.cause = msg("this row has {count} cells, but the header on line {line} has {width}.",
                      row.cells.size(), std::to_string(header.line), width),
         .advice = msg("Put quotes around a cell that holds {separator}.", separator),
         .setting = {{"separator", "semicolon"}},
         .terminal_advice = "Put quotes around a cell that holds " + separator +
                            ", or give the right --separator."});
  }
}

}  // namespace

void PassedOver::add(int line, const Message& reason) {
  for (auto& [known, lines] : lines_by_reason_) {
    if (known == reason) return lines.push_back(line);
  }
  lines_by_reason_.push_back({reason, {line}});
}

std::vector<Message> PassedOver::notes() const {
  std::vector<Message> notes;
  for (const auto& [reason, lines] : lines_by_reason_) {
    notes.push_back(msg("Passed over {lines}: {reason}.", line_list(lines), reason));
  }
  return notes;
}

Message line_list(const std::vector<int>& lines) {
  constexpr std::size_t most_shown = 10;
  std::vector<Message> shown;
  for (std::size_t i = 0; i < std::min(lines.size(), most_shown); ++i) {
    shown.emplace_back(std::to_string(lines[i]));
  }
  if (lines.size() > most_shown) shown.push_back(msg("{count} more", lines.size() - most_shown));
  return msg("{count, plural, one {line {numbers}} other {lines {numbers}}}", lines.size(),
             and_list(shown));
}

bool is_summary_label(std::string_view text) {
  static const std::vector<std::string> labels = words(
      "total totals grandtotal average classaverage mean median count summe gesamt anzahl "
      "durchschnitt mittelwert totalt summa antal medelvarde spolu celkom pocet priemer moyenne "
      "effectif promedio");
  return std::find(labels.begin(), labels.end(), letters_key(text)) != labels.end();
}

void keep_table_body(Table& table, std::size_t header_index, PassedOver& passed_over) {
  const TableRow header = table.rows[header_index];
  const std::vector<std::string> headings = comparable_cells(header);
  std::vector<std::vector<std::string>> titles;
  for (std::size_t i = 0; i < header_index; ++i) {
    titles.push_back(comparable_cells(table.rows[i]));
    passed_over.add(table.rows[i].line, msg("above the header"));
  }
  auto sorted_headings = headings;
  std::sort(sorted_headings.begin(), sorted_headings.end());

  RowProblems problems(table.file_name);
  std::vector<TableRow> body;
  for (std::size_t i = header_index + 1; i < table.rows.size(); ++i) {
    TableRow& row = table.rows[i];
    std::vector<std::string> cells = comparable_cells(row);
    if (cells == headings || std::find(titles.begin(), titles.end(), cells) != titles.end()) {
      passed_over.add(row.line, msg("a repeated header or title"));
    } else if (std::sort(cells.begin(), cells.end()); cells == sorted_headings) {
      problems.add(row.line, Problem{.cause = msg("the header comes again in another order."),
                                     .advice = msg("Give each table a file.")});
    } else {
      body.push_back(std::move(row));
    }
  }
  table.rows = std::move(body);
  check_widths(table, header, problems);
  problems.throw_if_any();
}

}  // namespace ludus::inline storage
