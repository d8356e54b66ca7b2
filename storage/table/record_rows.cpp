// Which rows of a table count.

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "storage/table/records.h"

namespace ludus::inline storage {
namespace {

std::vector<std::string> comparable_cells(const TableRow& row) {
  std::vector<std::string> cells;
  std::ranges::transform(row.cells, std::back_inserter(cells), lower_ascii);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool has_one_cell(const TableRow& row) {
  return std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells);
}

std::string_view first_text(const TableRow& row) {
  return *std::ranges::find_if(row.cells, [](const auto& cell) { return !cell.empty(); });
}

bool is_row_label(std::string_view text) {
  return is_listed("labels", text) || has_listed_word("label words", text);
}

// As in "Seen by the office", where a name would have capitals.
bool is_sentence(std::string_view text) {
  const std::vector<std::string> pieces = words(text);
  const auto is_small = [](const std::string& word) {
    return word[0] >= 'a' && word[0] <= 'z' && !is_listed("name particles", word);
  };
  return pieces.size() >= 3 && !is_small(pieces[0]) && std::ranges::any_of(pieces, is_small);
}

}  // namespace

void Records::keep_body(const HeaderPlace& place) {
  header_ = table_.rows[place.row];
  const std::vector<std::string> headings = comparable_cells(header_);
  const std::size_t width = header_.cells.size();
  // If the last column may be empty, even an empty surplus cell can mean a pushed row.
  const bool may_end_empty = std::ranges::any_of(table_.rows, [&](const TableRow& row) {
    return row.line > header_.line && row.cells.size() == width &&
           row.cell(headings.size() - 1).empty();
  });
  std::set<std::vector<std::string>> titles;
  std::vector<TableRow> body;
  for (std::size_t i = 0; i < table_.rows.size(); ++i) {
    TableRow& row = table_.rows[i];
    const std::vector<std::string> cells = comparable_cells(row);
    if (i <= place.row + place.extra_rows) {
      titles.insert(cells);
      if (i < place.row) pass_over(row.line, msg("above the header"), first_text(row));
      if (i > place.row) pass_over(row.line, msg("more of the header"));
    } else if (titles.contains(cells) && !table_.options.kept_lines.contains(row.line)) {
      pass_over(row.line, msg("a repeated header or title"));
    } else if (std::ranges::is_permutation(cells, headings)) {
      row_questions_.add(row.line, Problem{.cause = msg("the header comes again in another order."),
                                           .advice = msg("Give each table a file.")});
    } else if (!table_.separator.empty() && row.cells.size() > width &&
               (cells.size() > headings.size() || may_end_empty)) {
      // An unquoted separator inside a cell pushes the rest of its row into the wrong columns.
      const Message advice = msg("Put quotes around a cell that holds {separator}.",
                                 in_quotes(table_.separator.substr(0, 1)));
      row_questions_.add(
          row.line,
          {.cause = msg("this row has {count} cells, but the header on line {line} has {width}.",
                        row.cells.size(), std::to_string(header_.line), width),
           .advice = advice,
           .setting = {{"separator", "semicolon"}},
           .terminal_advice = without_full_stop(advice) + ", or give the right --separator."});
    } else {
      body.push_back(std::move(row));
    }
  }
  if (body.empty()) row_questions_.throw_if_any();
  table_.rows = std::move(body);
}

void Records::keep_pupils(const TableKind& kind) {
  std::vector<std::string> names;
  std::ptrdiff_t full_rows = 0, whole_names = 0;
  int first_named = 0, last_named = 0;
  bool has_pupil_role = false;
  for (const TableRow& row : rows()) {
    std::string& name = names.emplace_back(name_in(row));
    if (name.empty() && !kind.is_class_list) name = cell(row, "number");
    full_rows += has_one_cell(row) ? 0 : 1;
    whole_names += name.find(' ') == name.npos ? 0 : 1;
    if (!name.empty() && !is_row_label(name)) last_named = row.line;
    if (first_named == 0) first_named = last_named;
    has_pupil_role = has_pupil_role || has_listed_word("pupils", cell(row, "role"));
  }
  const auto count = std::ssize(rows());

  // Empty for a pupil's row.
  const auto reason_to_pass_over = [&](const TableRow& row, const std::string& name,
                                       bool follows_gap) -> Message {
    const std::string_view role = cell(row, "role"), first = first_text(row);
    if (has_listed_word("adults", role) ||
        (has_pupil_role && !role.empty() && !has_listed_word("pupils", role)))
      return msg("the role is not a pupil's");
    if (kind.is_pupil(name)) return {};
    // In "Total,5" the count may stand where a name would.
    if (is_row_label(name) ||
        (is_row_label(first) &&
         (name.empty() || number_in(name) || (has_digit(name) && name.find(first) != name.npos))))
      return msg("a total, an average or a gradebook's own row");
    // A row of an import that has lost its pupil is an error, unless it is where totals stand.
    const bool is_outside =
        kind.wants("score") && (row.line < first_named || row.line > last_named);
    if (name.empty())
      return kind.is_class_list || is_outside || has_one_cell(row) ? msg("no name") : Message();
    const bool is_id = !kind.is_class_list && has_digit(name) && name.find(' ') == name.npos;
    const bool stands_apart = has_one_cell(row) && (follows_gap || 2 * full_rows > count);
    if ((header_.cells.empty() && first.ends_with(':')) || (stands_apart && is_sentence(name)) ||
        (has_one_cell(row) && !is_id && is_caption(name)))
      return msg("a title or a footer, not a name");

    const bool is_odd_word = !is_id && name.find(' ') == name.npos && count > 2;
    const bool may_head_list =
        header_.cells.empty() && row.line == first_named && has_one_cell(row);
    if ((is_odd_word && may_head_list && whole_names + 1 == count) ||
        (is_odd_word && 2 * whole_names > count && is_listed("doubtful labels", name)) ||
        (stands_apart && follows_gap && !is_id && 2 * full_rows > count)) {
      row_questions_.add(
          row.line,
          {.cause = msg("{name} may be a pupil, or a heading or a footer.", in_quotes(name)),
           .advice = msg("Say which."),
           .setting = {{"skip", std::to_string(row.line)}},
           .terminal_advice = fmt::format("Give --keep {0} or --skip {0}.", row.line)});
    }
    return {};
  };

  std::vector<TableRow> kept;
  for (int last_line = rows().front().line, i = 0; i < count; ++i) {
    TableRow& row = table_.rows[i];
    const bool follows_gap = row.line > std::exchange(last_line, row.line) + 1;
    const Message reason = table_.options.kept_lines.contains(row.line)
                               ? Message()
                               : reason_to_pass_over(row, names[i], follows_gap);
    if (reason.empty())
      kept.push_back(std::move(row));
    else
      pass_over(row.line, reason, names[i].empty() ? first_text(row) : names[i]);
  }
  table_.rows = std::move(kept);
  if (rows().empty())
    fail_at(file_name(), 0, sentences({msg("no row holds a pupil."), sentences(notes())}));
}

}  // namespace ludus::inline storage
