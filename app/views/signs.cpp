#include "app/views/signs.h"

#include <algorithm>
#include <ranges>

#include "analysis/results/fraction_record.h"

namespace ludus::views {
namespace {

using Plays = std::vector<const SeatedPlay*>;  // the latest first

constexpr int losses_that_count = 4;
constexpr int answers_looked_at = 6;
constexpr int least_hasty_moves = 8;

int run_of(const Plays& plays, bool (*holds)(const SeatedPlay*)) {
  return static_cast<int>(std::ranges::find_if_not(plays, holds) - plays.begin());
}

bool went_badly(const SeatedPlay* play) {
  return play->result() == PlayResult::loss || play->result() == PlayResult::unsolved;
}

// Whole games only: many pupils hurry early on, and think near the end. And one who knows the game
// may well be quick, so the games must also have been lost.
std::optional<Sign> haste_in(const Plays& plays) {
  int timed = 0;
  int hasty = 0;
  for (const SeatedPlay* play : plays) {
    if (!went_badly(play) || timed >= least_hasty_moves) break;
    for (std::size_t move = 0; move < play->moves.size(); ++move) {
      const auto think_ms = play->is_own(move) ? play->moves[move]->think_ms() : std::nullopt;
      timed += think_ms ? 1 : 0;
      hasty += think_ms && *think_ms < hasty_ms ? 1 : 0;
    }
  }
  if (timed < least_hasty_moves || 10 * hasty < 9 * timed) return std::nullopt;
  return Sign{Sign::Kind::not_trying,
              msg("{hasty} of the last {timed} moves took under a second.", hasty, timed)};
}

std::optional<Sign> sign_in_games(const PupilAnalysis& pupil, const StepResult& step) {
  Plays plays;
  for (const SeatedPlay& play : std::views::reverse(pupil.plays)) {
    if (play.belongs_to(step) && play.result() != PlayResult::unfinished) plays.push_back(&play);
  }
  const int given_up = run_of(plays, [](const SeatedPlay* play) { return play->gave_up; });
  if (given_up > 1)
    return Sign{Sign::Kind::not_trying, msg("Gave up the last {count} games.", given_up)};
  if (auto haste = haste_in(plays)) return haste;
  if (step.found.knowledge && step.found.at_least > Level::habit) {
    return Sign{Sign::Kind::found,
                step.found.degree ? step.game->degrees()[*step.found.degree].sentence
                                  : step.library->info(*step.game, *step.found.knowledge).sentence};
  }
  const int lost = run_of(plays, went_badly);
  if (lost < losses_that_count) return std::nullopt;
  return Sign{Sign::Kind::needs_help, plays.front()->result() == PlayResult::loss
                                          ? msg("Lost the last {count} games.", lost)
                                          : msg("Did not solve the last {count}.", lost)};
}

std::optional<Sign> sign_in_answers(std::vector<const FractionAnswer*> answers) {
  if (std::ssize(answers) < answers_looked_at) return std::nullopt;
  answers.erase(answers.begin(), answers.end() - answers_looked_at);
  const auto missed = std::ranges::count(answers, false, &FractionAnswer::correct);
  if (missed < answers_looked_at - 1) return std::nullopt;
  const auto hasty = std::ranges::count_if(answers, [](const FractionAnswer* answer) {
    return answer->think_ms.value_or(hasty_ms) < hasty_ms;
  });
  if (hasty >= missed) {
    return Sign{
        Sign::Kind::not_trying,
        msg("{hasty} of the last {count} answers took under a second.", hasty, answers_looked_at)};
  }
  return Sign{Sign::Kind::needs_help,
              msg("Missed {missed} of the last {count} questions.", missed, answers_looked_at)};
}

}  // namespace

std::optional<Sign> sign_for(const PupilAnalysis& pupil, const std::string& visit) {
  for (const StepResult& step : std::views::reverse(pupil.steps)) {
    if (step.visit == visit && !step.is_probe) return sign_in_games(pupil, step);
  }
  auto answers = pupil.fractions->answers_in();
  // Help in a test would spoil it.
  std::erase_if(answers, [&](const FractionAnswer* one) { return one->visit != visit; });
  if (answers.empty() || answers.back()->source == "diagnostic") return std::nullopt;
  std::erase_if(answers, [step = answers.back()->step](const FractionAnswer* one) {
    return one->step != step;
  });
  return sign_in_answers(answers);
}

}  // namespace ludus::views
