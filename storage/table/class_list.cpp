#include "storage/table/class_list.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/class_list_layout.h"
#include "storage/table/damage.h"
#include "storage/table/limits.h"
#include "storage/table/names.h"
#include "storage/table/row_problems.h"
#include "storage/table/school_words.h"

namespace ludus::inline storage {
namespace {

std::string on_one_line(std::string_view text) { return join(words(text), " "); }

std::string text_in(const TableRow& row, std::optional<ColumnIndex> column) {
  return column ? on_one_line(row.cell(*column)) : "";
}

// "1. Sam Lee" and "- Sam Lee", as in a typed list.
std::string_view without_bullet(std::string_view text) {
  const std::size_t number_end = text.find_first_not_of("0123456789");
  if (number_end > 3) return text;
  for (const std::string_view mark : {". ", ") ", "- ", "* ", "• "}) {
    if (text.substr(number_end).starts_with(mark)) return text.substr(number_end + mark.size());
  }
  return text;
}

std::string name_in(const TableRow& row, const ClassListLayout& layout) {
  if (layout.name.size() == 1) {
    return given_name_first(without_bullet(row.cell(layout.name[0])), layout.is_family_first);
  }
  std::vector<std::string> parts;
  for (const ColumnIndex column : layout.name) parts.emplace_back(row.cell(column));
  return on_one_line(join(parts, " "));
}

// Empty for a pupil's row.
std::string_view reason_to_pass_over(const TableRow& row, const std::string& name,
                                     const ClassListLayout& layout) {
  const auto filled = std::count_if(row.cells.begin(), row.cells.end(),
                                    [](const std::string& cell) { return !cell.empty(); });
  if (name.empty()) return "no name";
  if (is_adult_role(text_in(row, layout.role))) return "the role is not a pupil's";
  if (is_leaver_status(text_in(row, layout.status))) return "marked as inactive or gone";
  if (is_gradebook_label(name)) return "a gradebook's own row";
  // In "Total,5" the count may stand where a given name would.
  const bool is_count = filled == 2 && is_summary_label(row.cell(0)) && parse_decimal(row.cell(1));
  if (is_summary_label(name) || is_count) return "a total or an average";
  const bool is_label = !layout.header && row.cell(0).ends_with(':');
  if (is_label || (filled == 1 && is_caption(name))) return "a title or a footer, not a name";
  return {};
}

Problem wrong_name_column(std::string cause, std::string_view action) {
  return {.cause = std::move(cause),
          .advice = fmt::format("{}.", action),
          .setting = {{"name-column", "2"}},
          .terminal_advice = fmt::format("{}, or give another --name-column.", action)};
}

std::optional<Problem> problem_in_name(const std::string& name) {
  if (character_count(name) > table_limits::name_characters) {
    return Problem{.cause = fmt::format("the name is longer than {} characters.",
                                        table_limits::name_characters),
                   .advice = "Check the row's quotes."};
  }
  if (name.find('@') != std::string::npos)
    return wrong_name_column("the name holds an e-mail address.", "Remove it");
  if (name.starts_with('#') || letters_key(name).find_first_not_of("0123456789") == name.npos)
    return wrong_name_column(fmt::format("'{}' is not a name.", name), "Retype it");
  if (name.find("\uFFFD") != std::string::npos) {
    return Problem{.cause = fmt::format("a letter of '{}' was lost when the file was saved.", name),
                   .advice = "Retype it."};
  }
  return std::nullopt;
}

ListedPupil pupil_in(const TableRow& row, const ClassListLayout& layout,
                     const ClassListOptions& options) {
  const auto overridden = [&](const std::string& option, std::optional<ColumnIndex> column) {
    return option.empty() ? text_in(row, column) : on_one_line(tidy_text(option));
  };
  ListedPupil pupil{row.line,
                    name_in(row, layout),
                    text_in(row, layout.number),
                    overridden(options.class_name, layout.class_name),
                    overridden(options.school, layout.school),
                    text_in(row, layout.condition)};
  if (pupil.class_name.empty()) pupil.class_name = options.class_if_none;
  for (std::size_t i = 0; i < layout.covariates.size(); ++i) {
    pupil.covariates.emplace_back(options.covariates[i], row.cell(layout.covariates[i]));
  }
  return pupil;
}

// Only a number shows that two rows are one pupil: names alone may be shared.
void drop_repeats(std::vector<ListedPupil>& pupils, PassedOver& passed_over,
                  RowProblems& problems) {
  std::map<std::vector<std::string>, std::pair<int, std::string>> first_listing;
  std::erase_if(pupils, [&](const ListedPupil& pupil) {
    if (pupil.number.empty()) return false;
    const auto [first, is_new] =
        first_listing.insert({{name_key(pupil.school), pupil.number, name_key(pupil.name)},
                              {pupil.line, pupil.class_name}});
    if (is_new) return false;
    const auto& [line, class_name] = first->second;
    if (name_key(class_name) == name_key(pupil.class_name)) {
      passed_over.add(pupil.line, "the same name and number as an earlier row");
    } else {
      problems.add(pupil.line,
                   {.cause = fmt::format("line {} puts this pupil in class {}.", line, class_name),
                    .advice = "Remove one row."});
    }
    return true;
  });
}

void note_columns(const Table& body, const ClassListLayout& layout,
                  std::vector<std::string>& notes) {
  std::set<ColumnIndex> used(layout.name.begin(), layout.name.end());
  std::vector<std::string> names, kept, dropped;
  for (const ColumnIndex column : layout.name) names.push_back(layout.label(column));
  kept.push_back("the name from " + join_prose(names));
  const auto keep = [&](std::string_view what, std::optional<ColumnIndex> column) {
    if (!column) return;
    used.insert(*column);
    kept.push_back(fmt::format("{} from {}", what, layout.label(*column)));
  };
  keep("the number", layout.number);
  keep("the class", layout.class_name);
  keep("the school", layout.school);
  keep("the condition", layout.condition);
  for (const ColumnIndex column : layout.covariates) keep("a covariate", column);
  notes.push_back(layout.header ? fmt::format("The header is on line {}.", layout.header->line)
                                : "There is no header.");
  notes.push_back(fmt::format("Kept {}.", join(kept, "; ")));

  std::set<ColumnIndex> unused;
  for (const TableRow& row : body.rows) {
    for (ColumnIndex column = 0; column < row.cells.size(); ++column) {
      if (!row.cells[column].empty() && !used.contains(column)) unused.insert(column);
    }
  }
  for (const ColumnIndex column : unused) {
    dropped.push_back(layout.label(column) +
                      (column == layout.counter ? " (it only counts rows)" : ""));
  }
  if (!dropped.empty())
    notes.push_back(fmt::format("Dropped as not needed: {}.", join_prose(dropped)));
  if (layout.is_family_first) {
    notes.emplace_back("Names of three or more words and no comma stay family name first.");
  }
}

// Class 7/1 becomes a date, and a long number is rounded. Neither should stop a lesson.
void note_damage(ClassList& list) {
  std::set<std::string> classes;
  std::vector<int> lost_numbers;
  for (ListedPupil& pupil : list.pupils) {
    if (const auto damage = spreadsheet_damage(pupil.class_name);
        damage && classes.insert(pupil.class_name).second)
      list.notes.push_back(fmt::format("Warning: in the class on line {}, {} {}", pupil.line,
                                       damage->cause, damage->advice));
    if (!spreadsheet_damage(pupil.number) || !parse_decimal(pupil.number)) continue;
    lost_numbers.push_back(pupil.line);
    pupil.number.clear();
  }
  if (!lost_numbers.empty()) {
    list.notes.push_back(fmt::format(
        "Warning: a spreadsheet has rounded the pupil's number on {}, so it is not kept.",
        line_list(lost_numbers)));
  }
}

void note_shared_names(ClassList& list) {
  std::map<std::string, std::vector<int>> lines_by_name;
  for (const ListedPupil& pupil : list.pupils)
    lines_by_name[name_key(pupil.name)].push_back(pupil.line);
  for (const ListedPupil& pupil : list.pupils) {
    const std::vector<int>& lines = lines_by_name[name_key(pupil.name)];
    if (lines.size() == 1 || lines[0] != pupil.line) continue;
    list.notes.push_back(fmt::format("{} pupils share the name {} ({}); each is kept.",
                                     lines.size(), pupil.name, line_list(lines)));
  }
}

}  // namespace

ClassList parse_class_list(const Table& table, const ClassListOptions& options) {
  Table body = table;
  PassedOver passed_over;
  const ClassListLayout layout = find_layout(body, options, passed_over);
  if (!layout.class_name && trim(options.class_name).empty() && options.class_if_none.empty()) {
    fail({.file = table.file_name,
          .cause = "the list gives no class.",
          .advice = "Add a class column, or name the class.",
          .setting = {{"class", "7B"}},
          .terminal_advice = "Name it with --class, as in --class 7B."});
  }

  ClassList list;
  RowProblems problems(table.file_name);
  for (const TableRow& row : body.rows) {
    ListedPupil pupil = pupil_in(row, layout, options);
    if (const auto reason = reason_to_pass_over(row, pupil.name, layout); !reason.empty()) {
      passed_over.add(row.line, reason);
    } else if (const auto problem = problem_in_name(pupil.name)) {
      problems.add(row.line, *problem);
    } else if (pupil.class_name.empty()) {
      problems.add(row.line, {.cause = fmt::format("{} has no class.", pupil.name),
                              .advice = "Fill it in.",
                              .setting = {{"class", "7B"}},
                              .terminal_advice = "Fill it in, or give --class."});
    } else {
      list.pupils.push_back(std::move(pupil));
    }
  }
  note_damage(list);
  drop_repeats(list.pupils, passed_over, problems);
  problems.throw_if_any();
  if (list.pupils.empty()) {
    fail_at(table.file_name, 0, "no row holds a pupil. " + join(passed_over.notes(), " "));
  }

  list.notes.insert(
      list.notes.begin(),
      fmt::format("Read {} from {} ({}{}).", counted(std::ssize(list.pupils), "pupil"),
                  table.file_name, body.description,
                  table.is_sheet_guessed ? "; --sheet picks another" : ""));
  std::vector<std::string_view> names;
  for (const ListedPupil& pupil : list.pupils) names.push_back(pupil.name);
  list.reading = text_reading_of(table.encoding, names);
  note_columns(body, layout, list.notes);
  for (std::string& note : passed_over.notes()) list.notes.push_back(std::move(note));
  note_shared_names(list);
  return list;
}

}  // namespace ludus::inline storage
