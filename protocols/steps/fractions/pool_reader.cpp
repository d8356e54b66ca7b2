#include "protocols/steps/fractions/pool_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/fractions/bank/bank.h"

namespace ludus::inline protocols {
namespace {

using fractions::BankQuestion;
using fractions::find_question_type;
using fractions::level_count;
using fractions::question_types;
using fractions::QuestionType;

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
}

}  // namespace

PoolReader::PoolReader(const Setting& step, const ParseContext& context) : step_(step) {
  const Setting* file = step.find("question_file");
  if (file == nullptr) return;
  if (!context.files.table)
    file->refuse("a protocol with a question file must be read from a file.");
  const std::string& name = file->text();
  NamedTable rows;
  file->blame([&] { rows = context.files.table(name); });
  table_ = parse_question_table(rows, name);
  for (const BankQuestion& question : table_.questions) add_once(own_types_, question.type);
  for (const auto& [type, help] : table_.help) {
    if (std::ranges::count(own_types_, type) == 0 && find_question_type(type) == nullptr) {
      file->refuse(fmt::format("{} has help for '{}', which has no questions.", name, type),
                   suggestion(type, names()));
    }
  }
}

std::vector<QuestionPool> PoolReader::pools(const Setting& round) const {
  std::vector<QuestionPool> pools;
  for (const std::string& type : types(round)) {
    const std::size_t before = pools.size();
    const bool is_own = std::ranges::count(own_types_, type) > 0;
    for (const int level : levels(round)) {
      QuestionPool pool{type, level, {}, table_.help.contains(type) ? table_.help.at(type) : ""};
      for (const BankQuestion& question : table_.questions) {
        if (question.type == type && question.level == level) pool.own.push_back(question);
      }
      if (!is_own || !pool.own.empty()) pools.push_back(std::move(pool));
    }
    if (pools.size() == before && find(round, "types") != nullptr)
      round.refuse(fmt::format("the question file has no '{}' at these levels.", type));
  }
  if (pools.empty()) round.refuse("the question file has no questions at these levels.");
  return pools;
}

const Setting* PoolReader::find(const Setting& round, std::string_view key) const {
  return round.find(key) != nullptr ? round.find(key) : step_.find(key);
}

std::vector<std::string> PoolReader::names() const {
  std::vector<std::string> known = own_types_;
  for (const QuestionType& type : question_types()) {
    add_once(known, type.topic);
    add_once(known, type.id);
  }
  return known;
}

std::vector<std::string> PoolReader::types(const Setting& round) const {
  const Setting* listed = find(round, "types");
  if (listed == nullptr && !own_types_.empty()) return own_types_;
  std::vector<std::string> chosen;
  for (const std::string& name : listed ? listed->some_of(names()) : names()) {
    if (std::ranges::count(own_types_, name) > 0) {
      add_once(chosen, name);
      continue;
    }
    for (const QuestionType& type : question_types()) {
      if (type.id == name || type.topic == name) add_once(chosen, type.id);
    }
  }
  return chosen;
}

std::vector<int> PoolReader::levels(const Setting& round) const {
  const Setting* listed = find(round, "levels");
  if (listed == nullptr) return {1, 2, 3};
  std::vector<int> chosen;
  for (const Setting& level : listed->list()) {
    if (std::ranges::count(chosen, level.integer(1, level_count)) > 0)
      level.refuse("this level is listed twice.", "Remove one.");
    chosen.push_back(level.integer(1, level_count));
  }
  return chosen;
}

}  // namespace ludus::inline protocols
