#include "storage/table/class_list_layout.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/class_list_header.h"
#include "storage/table/column_content.h"
#include "storage/table/school_words.h"

namespace ludus::inline storage {
namespace {

// A typed list of "Family, Given" is one column, though its commas are not in quotes.
void rejoin_typed_names(Table& table, std::optional<std::size_t> header) {
  if (table.separator != ", " || (header && table.rows[*header].cells.size() > 1)) return;
  const auto is_one_name = [](const TableRow& row) {
    return row.cells.size() <= 2 || is_caption(row.cells[0]);
  };
  if (!std::all_of(table.rows.begin(), table.rows.end(), is_one_name)) return;
  if (!holds_names(table.rows, 1)) return;
  for (TableRow& row : table.rows) row.cells = {join(row.cells, ", ")};
  table.description = joined({table.encoding, msg("one column")}, ", ");
}

Problem rename_one_or(std::string_view in_terminal, Problem::Setting setting) {
  return {.advice = msg("Rename one."),
          .setting = std::move(setting),
          .terminal_advice = fmt::format("Rename one, or {}.", in_terminal)};
}

class LayoutFinder {
 public:
  LayoutFinder(const Table& body, std::optional<TableRow> header, const ClassListOptions& options)
      : body_(body), options_(options), layout_{std::move(header)} {
    for (const TableRow& row : body.rows) width_ = std::max(width_, row.cells.size());
  }

  ClassListLayout find() {
    if (!options_.name_column.empty()) layout_.name = columns_asked_for();
    if (layout_.header) {
      read_headings();
    } else {
      read_contents();
    }
    for (const std::string& covariate : options_.covariates) {
      layout_.covariates.push_back(require_column(covariate, msg("the protocol")));
    }
    return layout_;
  }

 private:
  [[noreturn]] void refuse(Problem problem) const {
    problem.file = body_.file_name;
    problem.line = layout_.header ? layout_.header->line : 0;
    fail(std::move(problem));
  }

  ColumnIndex require_column(std::string_view heading, const Message& asker,
                             const std::optional<Problem::Setting>& setting = {}) const {
    if (!layout_.header) {
      refuse({.cause = msg("{asker} asks for a column {heading}, but the list has no header row.",
                           asker, in_quotes(heading)),
              .advice = msg("Add one."),
              .setting = setting});
    }
    if (const auto column = column_headed(*layout_.header, heading)) return *column;
    refuse(
        {.cause = msg("{asker} asks for a column {heading}, but the header has only: {headings}.",
                      asker, in_quotes(heading), join(layout_.header->cells, ", ")),
         .advice = msg("Add or rename a column."),
         .setting = setting});
  }

  std::vector<ColumnIndex> columns_asked_for() const {
    const std::string& asked = options_.name_column;
    if (const auto whole = layout_.header ? column_headed(*layout_.header, asked) : std::nullopt) {
      return {*whole};
    }
    const Problem::Setting setting{"name-column", "1"};
    std::vector<ColumnIndex> columns;
    for (const std::string& piece : split(asked, ',')) {
      const auto number = parse_int(trim(piece));
      if (number && (*number < 1 || std::cmp_greater(*number, width_))) {
        refuse({.cause = msg("the name column must be from 1 to {width}, not {number}.", width_,
                             *number),
                .setting = setting,
                .terminal_advice = "Give another --name-column."});
      }
      columns.push_back(number ? *number - 1
                               : require_column(piece, msg("the choice of name column"), setting));
    }
    return columns;
  }

  // The filled column with the surest heading. Two equal headings are an error if `if_doubled`
  // gives the advice for it.
  std::optional<ColumnIndex> column_of(ColumnKind kind,
                                       std::optional<Problem> if_doubled = {}) const {
    std::vector<std::pair<int, ColumnIndex>> found;
    for (ColumnIndex column = 0; column < layout_.header->cells.size(); ++column) {
      const auto heading = recognise_heading(layout_.header->cells[column]);
      if (!heading || heading->kind != kind || is_empty_column(body_.rows, column)) continue;
      found.emplace_back(heading->rank, column);
    }
    if (found.empty()) return std::nullopt;
    std::sort(found.begin(), found.end());
    if (found.size() > 1 && found[0].first == found[1].first && if_doubled) {
      if_doubled->cause = msg("columns {first} and {second} are both called {heading}.",
                              std::to_string(found[0].second + 1),
                              std::to_string(found[1].second + 1), layout_.label(found[0].second));
      refuse(*if_doubled);
    }
    return found[0].second;
  }

  void read_headings() {
    if (layout_.name.empty()) read_name_headings();
    layout_.number = column_of(ColumnKind::number);
    if (const auto column = column_of(ColumnKind::number_or_counter); column && !layout_.number) {
      (counts_rows(body_.rows, *column) ? layout_.counter : layout_.number) = column;
    }
    if (options_.class_name.empty())
      layout_.class_name =
          column_of(ColumnKind::class_name, rename_one_or("give --class", {"class", "7B"}));
    if (options_.school.empty())
      layout_.school =
          column_of(ColumnKind::school, rename_one_or("give --school", {"school", "Hill School"}));
    layout_.condition =
        column_of(ColumnKind::condition, Problem{.advice = msg("Rename one, or remove it.")});
    layout_.role = column_of(ColumnKind::role);
    layout_.status = column_of(ColumnKind::status);
  }

  void read_name_headings() {
    const Problem if_doubled =
        rename_one_or("give its number with --name-column", {"name-column", "2"});
    auto whole = column_of(ColumnKind::name, if_doubled);
    auto given = column_of(ColumnKind::given_name, if_doubled);
    auto family = column_of(ColumnKind::family_name, if_doubled);
    // "Name" is the family name beside "Vorname", and "Meno" the given name beside "Priezvisko".
    if (whole && given.has_value() != family.has_value() &&
        !includes_column(body_.rows, *whole, given ? *given : *family)) {
      (given ? family : given) = whole;
    }
    const auto family_first = column_of(ColumnKind::family_first_name, if_doubled);
    if (given && family) {
      layout_.name = {*given, *family};
      if (const auto second = column_of(ColumnKind::second_family_name))
        layout_.name.push_back(*second);
    } else if (whole || family_first || given) {
      layout_.name = {whole ? *whole : family_first ? *family_first : *given};
      layout_.is_family_first = !whole && family_first;
    } else {
      refuse({.cause = msg("no given or whole names were found under: {headings}.",
                           join(layout_.header->cells, ", ")),
              .advice = msg("Fill them in, under the heading Name."),
              .setting = {{"name-column", "1"}},
              .terminal_advice = "Fill them in, or give --name-column HEADING, or --name-column "
                                 "GIVEN,FAMILY for two."});
    }
  }

  void read_contents() {
    std::vector<ColumnIndex> names, classes;
    for (ColumnIndex column = 0; column < width_; ++column) {
      if (width_ == 1 || holds_names(body_.rows, column)) {
        names.push_back(column);
      } else if (holds_classes(body_.rows, column)) {
        classes.push_back(column);
      }
    }
    if (classes.size() == 1 && options_.class_name.empty()) layout_.class_name = classes[0];
    if (!layout_.name.empty()) return;
    if (names.empty()) {
      refuse({.cause = msg("no header or column of names was found."),
              .advice = msg("Add a header."),
              .setting = {{"name-column", "1"}},
              .terminal_advice = "Add a header, or give --name-column NUMBER."});
    }
    if (names.size() > 1) {
      const ColumnIndex first = names[0] + 1, second = names[1] + 1;
      refuse(
          {.cause = msg(
               "there is no known header, and columns {first} and {second} could both hold names.",
               std::to_string(first), std::to_string(second)),
           .advice = msg("Add a header, such as First name and Surname."),
           .setting = {{"name-column", fmt::format("{},{}", first, second)}},
           .terminal_advice = fmt::format("Give --name-column with the given name first: "
                                          "{0},{1} or {1},{0}, or one number alone.",
                                          first, second)});
    }
    layout_.name = names;
  }

  const Table& body_;
  const ClassListOptions& options_;
  ClassListLayout layout_;
  std::size_t width_ = 0;
};

}  // namespace

Message ClassListLayout::label(ColumnIndex column) const {
  if (!header || header->cell(column).empty())
    return msg("column {column}", std::to_string(column + 1));
  return in_quotes(header->cell(column));
}

ClassListLayout find_layout(Table& table, const ClassListOptions& options,
                            PassedOver& passed_over) {
  std::optional<std::size_t> header_index = find_class_list_header(table, options.name_column);
  rejoin_typed_names(table, header_index);
  // The lines of a cover sheet would pass for typed names.
  if (!header_index && table.is_sheet_guessed) {
    fail({.file = table.file_name,
          .cause = msg("the first sheet has no header row."),
          .advice = msg("Put the sheet that holds the pupils first."),
          .setting = {{"sheet", "2"}},
          .terminal_advice = "Say which sheet holds the pupils with --sheet."});
  }
  std::optional<TableRow> header;
  if (header_index) {
    header = table.rows[*header_index];
    keep_table_body(table, *header_index, passed_over);
  }
  if (table.rows.empty()) {
    fail_at(table.file_name, 0, msg("there are no pupils below the header."),
            msg("Export the list again."));
  }
  return LayoutFinder(table, header, options).find();
}

}  // namespace ludus::inline storage
