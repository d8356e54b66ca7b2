#include "storage/table/class_list.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/message.h"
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
Message reason_to_pass_over(const TableRow& row, const std::string& name,
                            const ClassListLayout& layout) {
  const auto filled = std::count_if(row.cells.begin(), row.cells.end(),
                                    [](const std::string& cell) { return !cell.empty(); });
  if (name.empty()) return msg("no name");
  if (is_adult_role(text_in(row, layout.role))) return msg("the role is not a pupil's");
  if (is_leaver_status(text_in(row, layout.status))) return msg("marked as inactive or gone");
  if (is_gradebook_label(name)) return msg("a gradebook's own row");
  // In "Total,5" the count may stand where a given name would.
  const bool is_count = filled == 2 && is_summary_label(row.cell(0)) && parse_decimal(row.cell(1));
  if (is_summary_label(name) || is_count) return msg("a total or an average");
  const bool is_label = !layout.header && row.cell(0).ends_with(':');
  if (is_label || (filled == 1 && is_caption(name))) return msg("a title or a footer, not a name");
  return {};
}

Problem wrong_name_column(Message cause, const Message& advice) {
  return {.cause = std::move(cause),
          .advice = advice,
          .setting = {{"name-column", "2"}},
          .terminal_advice = without_full_stop(advice) + ", or give another --name-column."};
}

std::optional<Problem> problem_in_name(const std::string& name) {
  if (character_count(name) > table_limits::name_characters) {
    return Problem{
        .cause = msg("the name is longer than {most} characters.", table_limits::name_characters),
        .advice = msg("Check the row's quotes.")};
  }
  if (name.find('@') != std::string::npos)
    return wrong_name_column(msg("the name holds an e-mail address."), msg("Remove it."));
  if (name.starts_with('#') || letters_key(name).find_first_not_of("0123456789") == name.npos)
    return wrong_name_column(msg("{name} is not a name.", in_quotes(name)), msg("Retype it."));
  if (name.find("\uFFFD") != std::string::npos) {
    return Problem{
        .cause = msg("a letter of {name} was lost when the file was saved.", in_quotes(name)),
        .advice = msg("Retype it.")};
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
      passed_over.add(pupil.line, msg("the same name and number as an earlier row"));
    } else {
      problems.add(pupil.line, {.cause = msg("line {line} puts this pupil in class {class}.",
                                             std::to_string(line), class_name),
                                .advice = msg("Remove one row.")});
    }
    return true;
  });
}

void note_columns(const Table& body, const ClassListLayout& layout, std::vector<Message>& notes) {
  std::set<ColumnIndex> used(layout.name.begin(), layout.name.end());
  std::vector<Message> names, kept, dropped;
  for (const ColumnIndex column : layout.name) names.push_back(layout.label(column));
  kept.push_back(msg("the name from {columns}", and_list(names)));
  const auto keep = [&](ColumnIndex column) {
    used.insert(column);
    return layout.label(column);
  };
  if (layout.number) kept.push_back(msg("the number from {column}", keep(*layout.number)));
  if (layout.class_name) kept.push_back(msg("the class from {column}", keep(*layout.class_name)));
  if (layout.school) kept.push_back(msg("the school from {column}", keep(*layout.school)));
  if (layout.condition) kept.push_back(msg("the condition from {column}", keep(*layout.condition)));
  for (const ColumnIndex column : layout.covariates)
    kept.push_back(msg("a covariate from {column}", keep(column)));
  notes.push_back(layout.header
                      ? msg("The header is on line {line}.", std::to_string(layout.header->line))
                      : msg("There is no header."));
  notes.push_back(msg("Kept {columns}.", joined(kept, "; ")));

  std::set<ColumnIndex> unused;
  for (const TableRow& row : body.rows) {
    for (ColumnIndex column = 0; column < row.cells.size(); ++column) {
      if (!row.cells[column].empty() && !used.contains(column)) unused.insert(column);
    }
  }
  for (const ColumnIndex column : unused) {
    dropped.push_back(column == layout.counter
                          ? msg("{column} (it only counts rows)", layout.label(column))
                          : layout.label(column));
  }
  if (!dropped.empty())
    notes.push_back(msg("Dropped as not needed: {columns}.", and_list(dropped)));
  if (layout.is_family_first) {
    notes.push_back(msg("Names of three or more words and no comma stay family name first."));
  }
}

// Class 7/1 becomes a date, and a long number is rounded. Neither should stop a lesson.
void note_damage(ClassList& list) {
  std::set<std::string> classes;
  std::vector<int> lost_numbers;
  for (ListedPupil& pupil : list.pupils) {
    if (const auto damage = spreadsheet_damage(pupil.class_name);
        damage && classes.insert(pupil.class_name).second)
      list.notes.push_back(msg("Warning: in the class on line {line}, {cause} {advice}",
                               std::to_string(pupil.line), damage->cause, damage->advice));
    if (!spreadsheet_damage(pupil.number) || !parse_decimal(pupil.number)) continue;
    lost_numbers.push_back(pupil.line);
    pupil.number.clear();
  }
  if (!lost_numbers.empty()) {
    list.notes.push_back(
        msg("Warning: a spreadsheet has rounded the pupil's number on {lines}, so it is not kept.",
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
    list.notes.push_back(msg("{count} pupils share the name {name} ({lines}); each is kept.",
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
          .cause = msg("the list gives no class."),
          .advice = msg("Add a class column, or name the class."),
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
      problems.add(row.line, {.cause = msg("{name} has no class.", pupil.name),
                              .advice = msg("Fill it in."),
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
    fail_at(table.file_name, 0,
            sentences({msg("no row holds a pupil."), sentences(passed_over.notes())}));
  }

  const Message how = joined(
      {body.description, table.is_sheet_guessed ? msg("--sheet picks another") : Message()}, "; ");
  list.notes.insert(list.notes.begin(),
                    msg("Read {count, plural, one {# pupil} other {# pupils}} from {file} ({how}).",
                        list.pupils.size(), table.file_name, how));
  std::vector<std::string_view> names;
  for (const ListedPupil& pupil : list.pupils) names.push_back(pupil.name);
  list.reading = text_reading_of(table.encoding, names);
  note_columns(body, layout, list.notes);
  for (Message& note : passed_over.notes()) list.notes.push_back(std::move(note));
  note_shared_names(list);
  return list;
}

}  // namespace ludus::inline storage
