#include "protocols/steps/fractions/question_table.h"

#include <algorithm>
#include <set>

#include "engine/core/problem.h"
#include "engine/core/random.h"
#include "engine/core/text.h"
#include "engine/fractions/bank/figure.h"
#include "engine/fractions/sum.h"

namespace ludus::inline protocols {
namespace {

using fractions::BankQuestion;
using fractions::mark_written_answer;

struct Cells {
  const NamedTable& table;
  const NamedTable::Row& row;

  // Empty if there is no such column.
  std::string operator[](std::string_view column) const {
    const auto found = std::ranges::find(table.columns, column);
    return found == table.columns.end() ? "" : row.cells.at(found - table.columns.begin());
  }
};

[[noreturn]] void refuse_row(std::string cause, std::string advice = "") {
  fail(Problem{.cause = std::move(cause), .advice = std::move(advice)});
}

std::vector<std::string> known_columns() {
  std::vector<std::string> names = {"id", "type", "level", "question", "figure", "answer", "help"};
  for (int number = 1; number <= most_wrong_options; ++number) {
    names.push_back(fmt::format("wrong_{}", number));
    names.push_back(fmt::format("misconception_{}", number));
  }
  return names;
}

// True if adding, removing or changing at most `edits` letters makes one word the other.
bool is_within(std::string_view word, std::string_view other, std::size_t edits) {
  const auto same = std::ranges::mismatch(word, other).in1 - word.begin();
  word.remove_prefix(same);
  other.remove_prefix(same);
  if (word.empty() || other.empty()) return word.size() + other.size() <= edits;
  return edits > 0 && (is_within(word.substr(1), other, edits - 1) ||
                       is_within(word, other.substr(1), edits - 1) ||
                       is_within(word.substr(1), other.substr(1), edits - 1));
}

// The known column that an unknown one is nearly, or is the start of.
std::optional<std::string> misspelt_column(const std::string& column) {
  const std::vector<std::string> known = known_columns();
  if (std::ranges::count(known, column) > 0) return std::nullopt;
  for (std::size_t edits = 1; edits <= (column.size() < 5 ? 1 : 2); ++edits) {
    for (const std::string& name : known) {
      if ((column.size() >= 4 && name.starts_with(column)) || is_within(column, name, edits))
        return name;
    }
  }
  return std::nullopt;
}

// "Adding Pizzas" gives "adding-pizzas".
std::string id_from(std::string_view name) { return join(words(lower_ascii(name)), "-"); }

std::string option_text(const std::string& cell) {
  if (fractions::looks_like_a_date(cell)) {
    refuse_row(fmt::format("'{}' looks like a fraction that a spreadsheet has made a date.", cell),
               "Format the column as text, and type it again.");
  }
  return fractions::plain_signs(cell);
}

void add_wrong_options(const Cells& row, BankQuestion& question) {
  const std::string answer = question.options.front().text;
  const auto sum = fractions::parse_sum(question.prompt);
  if (sum && parse_rational(answer) && !mark_written_answer(*sum, answer).correct)
    refuse_row(
        fmt::format("{} is {}, not {}.", sum->text(), sum->result().lowest().text(), answer));
  const bool asks_for_form =
      question.type == "simplify" || question.type == "to-mixed" || question.type == "to-improper";
  for (int number = 1; number <= most_wrong_options; ++number) {
    fractions::Option option{option_text(row[fmt::format("wrong_{}", number)])};
    if (option.text.empty()) continue;
    const auto value = asks_for_form ? std::nullopt : parse_rational(option.text);
    for (const fractions::Option& other : question.options) {
      if (other.text == option.text || (value && value == parse_rational(other.text)))
        refuse_row(fmt::format("the options {} and {} are equal.", other.text, option.text),
                   "Change one.");
    }
    for (const std::string& label : split(row[fmt::format("misconception_{}", number)], '|')) {
      if (!trim(label).empty()) option.labels.push_back(id_from(label));
    }
    if (sum && option.labels.empty()) option.labels = mark_written_answer(*sum, option.text).shown;
    question.options.push_back(std::move(option));
  }
  if (question.options.size() < 2)
    refuse_row("there is no wrong option.", "Give one at least, in the column wrong_1.");
}

int level_in(const std::string& cell) {
  for (int level = 1; level <= fractions::level_count; ++level) {
    if (cell.empty() || parse_decimal(cell) == level) return level;
  }
  refuse_row(fmt::format("the level is '{}'.", cell), "Give 1, 2 or 3.");
}

BankQuestion read_question(const Cells& row, const std::string& type) {
  BankQuestion question{row["id"], type, level_in(row["level"]),
                        fractions::plain_signs(row["question"]), lower_ascii(row["figure"])};
  if (question.prompt.empty()) refuse_row("the question is empty.", "Write it, or delete the row.");
  if (row["answer"].empty()) refuse_row("the answer is empty.", "Give the right option.");
  if (!question.figure.empty()) fractions::draw_figure(question.figure);
  question.options = {{option_text(row["answer"])}};
  add_wrong_options(row, question);
  if (question.id.empty()) question.id = fmt::format("own-{}", row.row.line);
  // The table gives the answer first, so it is moved to a place that pupils cannot guess.
  question.right =
      Random(hash_text(fractions::logged_text(question))).below(question.options.size());
  std::swap(question.options.front(), question.options[question.right]);
  return question;
}

void add_row(const Cells& row, QuestionTable& table, std::set<std::string>& ids) {
  const std::string type = id_from(row["type"]);
  if (type.empty())
    refuse_row("the type is empty.", "Give one of the bank's, or a name of your own.");
  if (const std::string help = row["help"]; !help.empty()) {
    if (table.help.emplace(type, help).first->second != help)
      refuse_row(fmt::format("the type '{}' already has another help text.", type),
                 "Give it once.");
    if (row["question"].empty() && row["answer"].empty()) return;
  }
  BankQuestion question = read_question(row, type);
  if (!ids.insert(question.id).second)
    refuse_row(fmt::format("an earlier question has the id '{}'.", question.id),
               "Change one, or leave it empty.");
  table.questions.push_back(std::move(question));
}

}  // namespace

QuestionTable parse_question_table(const NamedTable& source, const std::string& file_name) {
  // Another column may hold a teacher's notes, but a misspelt one would lose an option unseen.
  for (const std::string& column : source.columns) {
    if (const std::optional<std::string> meant = misspelt_column(column)) {
      fail(Problem{.file = file_name,
                   .cause = fmt::format("there is a column '{}'.", column),
                   .advice = fmt::format("Did you mean '{}'? If not, remove it.", *meant)});
    }
  }
  constexpr std::size_t most_problems = 1000;
  QuestionTable table;
  std::set<std::string> ids;
  std::vector<Problem> problems;
  for (const NamedTable::Row& row : source.rows) {
    try {
      add_row({source, row}, table, ids);
    } catch (const Error& error) {
      Problem& problem = problems.emplace_back(problems_of(error).front());
      problem.file = file_name;
      problem.line = row.line;
      if (problems.size() == most_problems) break;
    }
  }
  if (!problems.empty()) throw ProblemError(std::move(problems));
  return table;
}

}  // namespace ludus::inline protocols
