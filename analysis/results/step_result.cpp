#include "analysis/results/step_result.h"

#include "engine/core/text.h"

namespace ludus::inline analysis {

std::optional<std::size_t> StepResult::stated() const {
  if (found.knowledge && found.at_least) return found.knowledge;
  if (found.verdict == Verdict::none_fits) return library->size();
  if (!found.level) return std::nullopt;
  if (found.has_habit && library->level(*found.habit) == found.level) return found.habit;
  std::optional<std::size_t> likeliest;
  for (std::size_t s = 0; s < found.posterior.size(); ++s) {
    if (library->level(s) != found.level) continue;
    if (!likeliest || found.posterior[s] > found.posterior[*likeliest]) likeliest = s;
  }
  return likeliest;
}

std::string StepResult::habit() const {
  std::vector<std::string> ids;
  if (found.habit) ids.push_back(library->hypothesis_id(*found.habit));
  for (const std::size_t liking : found.likings) ids.push_back(game->likings()[liking].id);
  return ids.empty() ? library->ids().front() : join(ids, "|");
}

Message StepResult::next_question() const {
  const std::optional<std::size_t> strategy = stated();
  if (!strategy) return "";
  return *strategy == library->size() ? msg("What is your rule? Does it always work?")
                                      : library->info(*game, *strategy).next_question;
}

bool is_another_form(const StepResult& from, const StepResult& to) {
  const auto underlying_game = [](const StepResult& result) -> const std::string& {
    return result.game->info().same_as.empty() ? result.game_id() : result.game->info().same_as;
  };
  if (underlying_game(from) != underlying_game(to)) return false;
  if (from.game_id() != to.game_id() || from.options_vary != to.options_vary) return true;
  return !from.options_vary && from.game->options() != to.game->options();
}

}  // namespace ludus::inline analysis
