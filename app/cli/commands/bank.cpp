#include "engine/fractions/bank/bank.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/export/csv.h"
#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/system/output.h"

namespace ludus::cli {
namespace {

using namespace fractions;
using Types = std::vector<const QuestionType*>;

Types chosen_types(const std::string& wanted) {
  Types types;
  std::vector<std::string> names;
  for (const QuestionType& type : question_types()) {
    if (wanted.empty() || wanted == type.id || wanted == type.topic) types.push_back(&type);
    if (std::ranges::count(names, type.topic) == 0) names.push_back(type.topic);
    names.push_back(type.id);
  }
  if (types.empty()) fail("there is no type or topic '{}'. {}", wanted, suggestion(wanted, names));
  return types;
}

// In the form of a question file, so that a teacher can edit it and load it.
std::string table_of(const Types& types) {
  std::string text = csv_line({"id", "type", "level", "question", "figure", "answer", "wrong_1",
                               "misconception_1", "wrong_2", "misconception_2", "wrong_3",
                               "misconception_3", "help", "answer_position"});
  for (const QuestionType* type : types) {
    std::string help = type->method + " " + type->example;
    for (int level = 1; level <= level_count; ++level) {
      for (const BankQuestion& question : bank_questions(*type, level)) {
        Row row = {question.id,     question.type,   level,
                   question.prompt, question.figure, question.answer()};
        for (const Option& option : question.options) {
          if (option.text == question.answer()) continue;
          row.emplace_back(option.text);
          row.emplace_back(join(option.labels, "|"));
        }
        row.resize(12);
        row.emplace_back(std::exchange(help, ""));
        row.emplace_back(static_cast<int>(question.right) + 1);
        text += csv_line(row);
      }
    }
  }
  return text;
}

void describe(const Types& types, bool with_help, std::ostream& out) {
  std::size_t total = 0;
  for (const QuestionType* type : types) {
    std::vector<std::vector<std::string>> rows;
    for (int level = 1; level <= level_count; ++level) {
      const auto& questions = bank_questions(*type, level);
      total += questions.size();
      rows.push_back({fmt::format("level {}", level), fmt::format("{:3}", questions.size()),
                      type->levels[level - 1]});
    }
    out << fmt::format("{} ({})\n", type->id, type->topic) << aligned(rows, 2);
    if (with_help) out << wrapped("Help: " + type->method + " " + type->example, 2);
  }
  out << fmt::format("\n{} questions of {}.\n", total, counted(std::ssize(types), "type"));
}

void run_bank(const Call& call) {
  if (call.has("misconceptions")) {
    for (const std::string& id : misconception_ids())
      call.out << id << '\n' << wrapped(misconception_sentence(id), 2);
    return;
  }
  const Types types = chosen_types(call.text("TYPE"));
  if (!call.has("out")) return describe(types, call.has("TYPE"), call.out);
  StagedFile file(call.text("out"), Readers::anyone);
  file.write(table_of(types));
  file.publish();
  call.messages << fmt::format(
      "Wrote {}. Open its columns as text: a spreadsheet makes a date of 3/4.\n", call.text("out"));
}

}  // namespace

Command bank_command() {
  return {"bank",
          "List the types of fraction question, or write the questions out",
          {"[TYPE]"},
          {{"out", "FILE", "write them as CSV, with their options and help"},
           {"misconceptions", "", "list the misconceptions instead"}},
          run_bank};
}

}  // namespace ludus::cli
