#include "analysis/results/next_questions.h"

#include <algorithm>

namespace ludus::inline analysis {
namespace {

QuestionGroup group_for(const StepResult& result) {
  const std::optional<std::size_t> stated = result.stated();
  if (!stated) {
    const bool is_estimate = result.found.doubt == Classification::Doubt::rests_on_estimates;
    return {is_estimate ? msg("Ludus can only estimate these moves.") : msg("Not clear yet."),
            is_estimate ? msg("What do you look for in a move?")
                        : msg("Take me through a game. Why do you choose each move?")};
  }
  return {*stated == result.library->size() ? msg("Follows a pattern of their own.")
                                            : result.library->info(*result.game, *stated).sentence,
          result.next_question(), result.found.at_least, !result.found.level};
}

}  // namespace

bool stands_above(const StepResult& one, const StepResult& other) {
  const auto standing = [](const StepResult& result) {
    const std::optional<std::size_t> stated = result.stated();
    return std::pair(stated ? result.found.at_least : std::nullopt, stated);
  };
  return standing(one) > standing(other);
}

std::vector<QuestionGroup> question_groups(const StepGroup& step) {
  std::vector<QuestionGroup> groups;
  for (const auto& [pupil, result] : step.members) {
    const QuestionGroup own = group_for(*result);
    auto group = std::ranges::find(groups, own.question, &QuestionGroup::question);
    if (group == groups.end()) group = groups.insert(group, own);
    // Strategies can share a question, and then no one sentence is true of the whole group.
    if (group->finding != own.finding) group->finding = msg("They play in different ways.");
    group->level = std::min(group->level, own.level);
    group->may_know_more |= own.may_know_more;
    group->pupils.push_back(pupil);
  }
  for (QuestionGroup& group : groups) {
    if (group.may_know_more)
      group.finding.add_sentence(msg("(Some may know more than the games could show.)"));
  }
  std::ranges::stable_sort(
      groups, {}, [](const QuestionGroup& group) { return std::pair(!group.level, group.level); });
  return groups;
}

Message verdict_label(const Classification& found) {
  if (found.level) return level_name(*found.level);
  return found.at_least > Level::no_plan ? msg("Partly clear") : msg("Not clear");
}

std::vector<const Response*> words_about(const PupilResults& pupil, const StepResult& result) {
  std::vector<const Response*> written;
  for (const Response& given : pupil.responses) {
    if (given.counted && !given.about.empty() && given.about == result.step && !given.text.empty())
      written.push_back(&given);
  }
  return written;
}

std::vector<const Response*> other_responses(const PupilResults& pupil) {
  std::vector<const Response*> others;
  for (const Response& given : pupil.responses) {
    const bool is_about_a_game =
        !given.text.empty() && !given.about.empty() &&
        std::ranges::count(pupil.steps, given.about, &StepResult::step) > 0;
    if (given.counted && !is_about_a_game) others.push_back(&given);
  }
  return others;
}

}  // namespace ludus::inline analysis
