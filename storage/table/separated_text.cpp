#include "storage/table/separated_text.h"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/row_collector.h"

namespace ludus::inline storage {
namespace {

constexpr char no_separator = '\n';

struct NamedSeparator {
  char character;
  std::string_view name;
};
// Ties go to the first: commas are the likeliest to be part of a name or a number.
constexpr std::array<NamedSeparator, 4> separators{
    {{'\t', "tab"}, {';', "semicolon"}, {'|', "bar"}, {',', "comma"}}};

struct Cell {
  std::string text;
  bool ends_row = false;
  bool follows_space = false;
  bool has_stray_quote = false;
  bool is_unclosed = false;
};

// RFC 4180, and what people type: spaces around quotes, and quotes inside an unquoted cell.
// ="007", bare or quoted, is how school systems keep a spreadsheet from dropping zeros.
// libcsv cannot do this: its strict mode refuses Sam "Sammy" Lee and ="007", and its lenient mode
// silently swallows the rows after "Sam" Lee.
class CellScanner {
 public:
  CellScanner(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  bool at_end() const { return rest_.empty(); }
  int line() const { return line_; }

  Cell next() {
    Cell cell;
    cell.follows_space = rest_.starts_with(' ');
    const std::size_t start = after_spaces(rest_.starts_with("=\"") ? 1 : 0);
    const bool is_quoted = start < rest_.size() && rest_[start] == '"';
    std::optional<std::size_t> end = is_quoted ? unquote(start + 1, cell) : std::nullopt;
    if (!end) {
      end = 0;
      while (!ends_cell(*end)) ++*end;
      cell.text = rest_.substr(0, *end);
      cell.has_stray_quote = cell.text.find('"') != std::string::npos;
    }
    if (cell.text.size() > 2 && cell.text.starts_with("=\"") &&
        cell.text.find('"', 2) == cell.text.size() - 1)
      cell.text = cell.text.substr(2, cell.text.size() - 3);
    cell.ends_row = *end == rest_.size() || rest_[*end] == '\n';
    const std::string_view taken = rest_.substr(0, *end + 1);
    line_ += static_cast<int>(std::count(taken.begin(), taken.end(), '\n'));
    rest_.remove_prefix(taken.size());
    return cell;
  }

 private:
  bool ends_cell(std::size_t at) const {
    return at == rest_.size() || rest_[at] == separator_ || rest_[at] == '\n';
  }

  std::size_t after_spaces(std::size_t at) const {
    while (!ends_cell(at) && (rest_[at] == ' ' || rest_[at] == '\t')) ++at;
    return at;
  }

  // Gives the end of the cell, if its quotes are in order.
  std::optional<std::size_t> unquote(std::size_t at, Cell& cell) const {
    for (std::size_t quote = 0; (quote = rest_.find('"', at)) != std::string_view::npos;) {
      cell.text += rest_.substr(at, quote - at);
      if (rest_.substr(quote, 2) == "\"\"") {
        cell.text += '"';
        at = quote + 2;
        continue;
      }
      if (const std::size_t end = after_spaces(quote + 1); ends_cell(end)) return end;
      // Text follows the quote. That is a nickname, as in "Sam" Lee, unless cells were swallowed.
      cell.is_unclosed = cell.text.find_first_of({'\n', separator_}) != std::string::npos;
      return std::nullopt;
    }
    cell.is_unclosed = true;
    return std::nullopt;
  }

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

// The longest run of rows that the separator splits, then of those that it splits equally.
// Counting runs keeps a comma in a title from outvoting the table.
std::pair<int, int> fit_of(std::string_view text, char separator) {
  CellScanner scanner(text.substr(0, 200'000), separator);
  std::pair<int, int> best, run;
  int last_width = 0;
  for (int rows = 0; rows < 200 && !scanner.at_end();) {
    int width = 0;
    bool is_blank = true, is_sound = true;
    for (Cell cell; !cell.ends_row; ++width) {
      cell = scanner.next();
      is_blank = is_blank && trim(cell.text).empty();
      is_sound = is_sound && !cell.has_stray_quote;
    }
    if (is_blank) continue;
    ++rows;
    if (width == 1) run = {};
    if (width == 1 || !is_sound) continue;
    run = {run.first + 1, width == last_width ? run.second + 1 : 1};
    best = {std::max(best.first, run.first), std::max(best.second, run.second)};
    last_width = width;
  }
  return best;
}

char detect_separator(std::string_view text) {
  char best = no_separator;
  std::pair<int, int> best_fit;
  for (const NamedSeparator& separator : separators) {
    if (const auto fit = fit_of(text, separator.character); fit > best_fit) {
      best = separator.character;
      best_fit = fit;
    }
  }
  return best;
}

char separator_named(std::string_view option) {
  const std::string name = lower_ascii(option);
  if (name == "none") return no_separator;
  if (name == "\\t") return '\t';
  for (const NamedSeparator& separator : separators) {
    if (name == separator.name) return separator.character;
  }
  if (option.size() != 1 || option == "\"") {
    fail({.cause = msg("{option} is not a separator.", in_quotes(option)),
          .advice = msg("Give one character, or comma, semicolon, tab, bar or none.")});
  }
  return option[0];
}

Message describe(char character) {
  switch (character) {
    case no_separator: return msg("one column");
    case ',': return msg("separated by commas");
    case ';': return msg("separated by semicolons");
    case '\t': return msg("separated by tabs");
    case '|': return msg("separated by bars");
    default: return msg("separated by {character}", in_quotes({&character, 1}));
  }
}

// Takes off Excel's first line "sep=;", leaving its line end so that lines keep their numbers.
std::optional<char> take_declared_separator(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::string_view declaration = line.substr(line.starts_with('"') ? 1 : 0);
  if (declaration.size() < 5 || lower_ascii(declaration.substr(0, 4)) != "sep=") return {};
  text.remove_prefix(line.size());
  return declaration[4];
}

// A Markdown code fence, a rule under the header, or bare separators.
bool is_decoration(const TableRow& row) {
  if (row.cells[0].starts_with("```")) return true;
  return std::all_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
    return cell.find_first_not_of(",;") == std::string::npos ||
           (cell.size() >= 3 && cell.find_first_not_of("-=:") == std::string::npos);
  });
}

}  // namespace

Table parse_separated_text(std::string_view text, std::string_view file_name,
                           std::string_view separator) {
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // the DOS end-of-file mark
  std::optional<char> character = take_declared_separator(text);
  if (!separator.empty()) character = separator_named(separator);
  if (!character) character = detect_separator(text);

  CellScanner scanner(text, *character);
  RowCollector rows(file_name);
  bool is_spaced = true;
  while (!scanner.at_end()) {
    rows.start_row(scanner.line());
    Cell cell;
    for (std::size_t column = 0; !cell.ends_row; ++column) {
      const int line = scanner.line();
      cell = scanner.next();
      if (cell.is_unclosed) {
        fail_at(file_name, line, msg("a quote (\") opens a cell here and does not close it."),
                msg("Close or remove it."));
      }
      is_spaced = is_spaced && (column == 0 || cell.follows_space);
      rows.set_cell(column, cell.text);
    }
  }
  Table table{std::string(file_name), describe(*character), rows.take_rows()};
  std::erase_if(table.rows, is_decoration);
  if (*character != no_separator) table.separator = *character + std::string(is_spaced ? " " : "");
  return table;
}

}  // namespace ludus::inline storage
