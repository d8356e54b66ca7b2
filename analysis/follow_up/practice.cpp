// Follow-ups to fraction questions.

#include "analysis/follow_up/practice.h"

#include <fmt/format.h>

#include <set>

#include "engine/fractions/bank/bank.h"

namespace ludus::inline analysis {
namespace {

// The id in a drill's settings picks its questions, so each `round` has new ones.
std::optional<FollowUp> drill(const std::string& after, std::set<std::string> types,
                              const std::set<int>& levels, std::size_t round) {
  constexpr int questions = 8;
  std::erase_if(types, [](const auto& type) { return !fractions::find_question_type(type); });
  if (types.empty()) return std::nullopt;
  return FollowUp{
      {extra_id(after, "practice"),
       fmt::format("{{ id = 'extra-{}', kind = 'drill', title = 'Fraction practice', "
                   "types = ['{}'], levels = [{}], questions = {} }}",
                   round, fmt::join(types, "', '"), fmt::join(levels, ", "), questions)},
      msg("{count} practice questions", questions)};
}

}  // namespace

std::optional<FollowUp> practice_after(const std::string& id, const FractionStep& step) {
  std::set<std::string> types;
  std::set<int> levels;
  for (const auto& round : step.rounds) {
    for (const QuestionPool& pool : round->pools) {
      types.insert(pool.type);
      levels.insert(pool.level);
    }
  }
  return drill(id, types, levels, 0);
}

std::optional<FollowUp> practice_for(const FractionAnswers& answers) {
  if (answers.empty()) return std::nullopt;
  std::set<std::string> types;
  std::set<int> levels;
  for (const FractionAnswer* answer : answers) {
    types.insert(answer->type);
    levels.insert(answer->level.value_or(1));
  }
  std::optional<FollowUp> practice = drill(answers.back()->step, types, levels, answers.size());
  if (practice) practice->is_advised = true;
  return practice;
}

}  // namespace ludus::inline analysis
