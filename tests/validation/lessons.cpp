// The shipped lessons and the coach, on untidy simulated pupils.

#include <fmt/core.h>

#include <cstdio>
#include <map>

#include "analysis/replay/replay.h"
#include "analysis/simulate/pilot.h"
#include "analysis/simulate/untidy_pupil.h"
#include "analysis/stats/summary.h"
#include "engine/core/text.h"
#include "protocols/lessons/lesson.h"
#include "protocols/steps/play/play_step.h"
#include "storage/system/parallel.h"
#include "tests/validation/validation.h"

namespace ludus::validation {
namespace {

// A pupil whose level is never clear is counted at this many plays, which flatters the slower
// opponent.
constexpr int most_plays = 60;

Trial for_game(Trial trial, const GameChoice& game) {
  if (game.first()->info().is_slow_to_judge) trial.pupils = std::max(2, trial.pupils * 2 / 5);
  return trial;
}

// To the end of the first play after which the pupil is given the level that they have. Where
// that never comes, all of their moves.
std::size_t moves_to_find_level(const Step& step, const Library& library, std::size_t truth,
                                std::uint64_t seed) {
  UntidyPupil untidy(library, truth, typical_slip, true, seed);
  const auto log = simulate_step(
      step, {std::bind_front(&UntidyPupil::move, &untidy), seed, play_of_boredom(seed)});
  const Observer observer = observe_step(log, library);
  Observations moves;
  for (const Observation& move : observer.moves) {
    const bool begins_play = !moves.empty() && !move.in_same_play(*moves.back());
    if (begins_play && classify(library, moves).found.level == library.level(truth)) break;
    moves.push_back(&move);
  }
  return moves.size();
}

// Each true level weighs alike.
double mean_moves(const GameChoice& game, const std::string& opponent, bool endings,
                  const Trial& trial) {
  PlayStep plays{game, most_plays, {opponent, game.first()->info().fallible_rate}};
  plays.until_clear = true;
  plays.endings = endings;
  const Step step{"plays", "", plays};
  const Library library(*game.first());
  std::vector<double> totals(library.size());
  parallel_for(library.size(), [&](std::size_t truth) {
    for (int pupil = 0; pupil < trial.pupils; ++pupil) {
      totals[truth] += static_cast<double>(
          moves_to_find_level(step, library, truth, trial.seed_for(truth, pupil)));
    }
  });
  std::map<Level, std::vector<double>> by_level;
  for (std::size_t truth = 0; truth < totals.size(); ++truth)
    by_level[library.level(truth)].push_back(totals[truth] / trial.pupils);
  double sum = 0;
  for (const auto& [level, means] : by_level) sum += *mean(means);
  return sum / static_cast<double>(by_level.size());
}

double copiers_wins(const Trial& trial) {
  const Step step{"plays", "", PlayStep{{"century"}, 6, {coach_name}}};
  double wins = 0;
  for (int pupil = 0; pupil < trial.pupils; ++pupil) {
    const auto log = simulate_step(step, {steady_policy("copy", 0), trial.seed_for(0, pupil)});
    for (const LoggedPlay& play : plays_in(log))
      wins += grade_play(play, 1, 1, nullptr).result() == PlayResult::win ? 1 : 0;
  }
  return wins / (6 * trial.pupils);
}

}  // namespace

void validate_lessons(const Trial& trial, const std::string& only_game, Scorecard& card) {
  Trial timed = trial;
  timed.bell_minutes = 10;
  fmt::print(
      "| Lesson | Right level | Wrong level | Exact moves | Minutes |\n|---|---|---|---|---|\n");
  double good = 0;
  double tried = 0;
  double most_wrong = 0;
  for (const LessonPlan& plan : lesson_plans()) {
    if (!only_game.empty() && plan.game != only_game) continue;
    const Protocol protocol = parse_protocol(lesson_source(plan), plan.game);
    const GameSteps steps = courses_in(protocol.visits.front(), protocol.design).front().steps;
    const Findings findings = try_steps(steps, for_game(timed, *steps.front()->game()));
    const Recovery found = mean_recovery(findings.overall);
    fmt::print("| `{}` | {} | {:.1f}% | {} | {:.1f} |\n", plan.game, percent(found.level_right),
               100 * found.level_wrong, percent(findings.exact), findings.minutes);
    std::fflush(stdout);
    ++tried;
    good += found.level_right >= 0.8 && findings.exact >= 0.9 ? 1 : 0;
    most_wrong = std::max(most_wrong, found.level_wrong);
  }
  // 36 of the 43.
  card.at_least(fmt::format("lessons with 80% right and 90% exact: {} of {}", good, tried),
                good / tried, 0.83);
  card.at_most("wrong level, in the worst lesson", most_wrong, 0.03);
}

void validate_coach(const Trial& trial, const std::string& only_game, Scorecard& card) {
  fmt::print("{:<22}{:>18}{:>18}\n{:<22}{:>9}{:>9}{:>9}{:>9}\n", "Moves to the level",
             "whole games", "endings", "", "coach", "fallible", "coach", "fallible");
  std::vector<double> totals(4);
  for (const LessonPlan& plan : lesson_plans()) {
    if (!only_game.empty() && plan.game != only_game) continue;
    const Protocol protocol = parse_protocol(lesson_source(plan), plan.game);
    const GameChoice& game = *protocol.steps().front()->game();
    if (!is_duel(*game.first()) || plan.shape == LessonShape::no_level) continue;
    fmt::print("{:<22}", plan.game);
    for (std::size_t i = 0; i < totals.size(); ++i) {
      const double moves =
          mean_moves(game, i % 2 == 0 ? coach_name : "fallible", i >= 2, for_game(trial, game));
      totals[i] += moves;
      fmt::print("{:9.0f}", moves);
    }
    fmt::print("\n");
    std::fflush(stdout);
  }
  card.at_most("the coach's moves, of fallible's: both in whole games", totals[0] / totals[1], 0.5);
  card.at_most("  both in endings", totals[2] / totals[3], 0.5);
  card.at_most("  the coach's endings, against whole games", totals[2] / totals[1], 0.5);
  card.at_most("games of Century that a pure copier wins", copiers_wins(trial), 0.2);
}

}  // namespace ludus::validation
