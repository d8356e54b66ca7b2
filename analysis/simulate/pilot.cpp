#include "analysis/simulate/pilot.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analysis/coach/coach.h"
#include "analysis/stats/summary.h"
#include "engine/core/text.h"
#include "protocols/steps/play/play_step.h"
#include "protocols/steps/probe/probe_step.h"
#include "storage/system/parallel.h"

namespace ludus::inline analysis {
namespace {

constexpr int usual_probes = 30;

std::vector<std::pair<std::string, Step>> variants_of(const Step& step) {
  std::vector<std::pair<std::string, Step>> variants;
  const auto add = [&](std::string change, auto settings) {
    variants.emplace_back(std::move(change), Step{step.id, step.title, std::move(settings)});
  };
  const auto* probes = step.as<ProbeStep>();
  const int probe_count =
      probes && probes->positions.empty() ? std::min(200, 2 * probes->probes) : usual_probes;
  const auto game = step.game()->first();
  // A search shows as much in whole plays, and its probes are slow to choose.
  if (probes != nullptr || !game->keeps_secrets())
    add(fmt::format("a probe step with probes = {}", probe_count),
        ProbeStep{.game = *step.game(), .probes = probe_count});
  const auto* plays = step.as<PlayStep>();
  if (plays == nullptr) return variants;

  PlayStep longer = *plays;
  longer.plays = std::max(6, 2 * plays->plays);
  if (plays->plays <= 20) add(fmt::format("plays = {}", longer.plays), longer);
  PlayStep gentler = *plays;
  gentler.opponent = {"fallible", game->info().fallible_rate};
  if (game->players() > 1 &&
      (plays->opponent.name != "fallible" || plays->opponent.rate > gentler.opponent.rate)) {
    add("opponent = \"fallible\", at its usual rate", gentler);
  }
  PlayStep coached = *plays;
  coached.opponent = {coach_name};
  if (is_duel(*game) && !plays->is_coached() && !plays->against_partner)
    add("opponent = \"coach\"", coached);
  PlayStep winnable = *plays;
  winnable.winnable = true;
  if (!plays->winnable && !plays->endings && winning_player(*game) != 0)
    add("winnable = true", winnable);
  return variants;
}

std::string step_settings(const Step& step) {
  std::string text = step.game()->text() + ": " + step.settings.outline();
  if (const auto* plays = step.as<PlayStep>()) {
    return fmt::format("{} {} {} {} {} {} {} {}", text, plays->plays, plays->opponent.rate,
                       static_cast<int>(plays->starts), plays->winnable, plays->show_rules,
                       static_cast<int>(plays->feedback), plays->wins_in_a_row.value_or(0));
  }
  const ProbeStep& probes = *step.as<ProbeStep>();
  for (const ProbePosition& position : probes.positions)
    text += fmt::format(" ({}: {})", position.options, join(position.moves, " "));
  return fmt::format("{} {}", text, probes.show_rules);
}

}  // namespace

std::string settings_of(const GameSteps& steps) {
  std::string text;
  for (const Step* step : steps) text += step_settings(*step) + "\n";
  return text;
}

std::vector<GameCourse> courses_in(const Visit& visit, const Design& design) {
  std::vector<GameCourse> courses;
  for (const std::string& condition : design.arms()) {
    std::vector<GameCourse> own;
    for (const Step& written : visit.steps) {
      const Step& step = written.under(condition);
      if (step.game() == nullptr || !admits(written.only, condition)) continue;
      auto course = std::ranges::find(own, step.game()->id, &GameCourse::game);
      if (course == own.end()) course = own.insert(course, {step.game()->id, {}, {condition}});
      course->steps.push_back(&step);
    }
    for (GameCourse& course : own) {
      const auto same = std::ranges::find(courses, settings_of(course.steps),
                                          [](const auto& one) { return settings_of(one.steps); });
      if (same == courses.end()) {
        courses.push_back(std::move(course));
      } else {
        same->conditions.push_back(condition);
      }
    }
  }
  return courses;
}

std::string why_no_remedies(const GameSteps& steps) {
  const auto seeks_level = [](const Step* step) {
    return step->as<PlayStep>() != nullptr && step->as<PlayStep>()->until_clear;
  };
  if (std::ranges::any_of(steps, seeks_level)) return "The aim here is only the level.";
  const auto game = steps.back()->game()->first();
  if (has_one_answer(*game)) return "More of it would not help, since its answer stays the same.";
  return game->info().is_slow_to_judge ? "This game is too slow to judge for changes to be tried."
                                       : "";
}

std::vector<Remedy> find_remedies(GameSteps steps, const Recovery& as_it_is, Trial trial) {
  trial.pupils = std::max(std::min(trial.pupils, 10), trial.pupils / 5);
  // A smaller gain could be the simulation's own noise.
  constexpr double least_gain = 0.05;
  std::vector<Remedy> remedies;
  if (as_it_is.identified_right + least_gain > 1) return remedies;
  for (const auto& [change, variant] : variants_of(*steps.back())) {
    steps.back() = &variant;
    const Recovery recovery = mean_recovery(try_steps(steps, trial).by_step.back());
    if (recovery.identified_right >= as_it_is.identified_right + least_gain)
      remedies.push_back({change, recovery});
  }
  std::ranges::stable_sort(remedies, std::greater(),
                           [](const Remedy& one) { return one.recovery.identified_right; });
  return remedies;
}

int pilot_pupils(const Protocol& protocol) {
  const bool is_slow = std::ranges::any_of(protocol.steps_and_variants(), [](const Step* step) {
    return step->game() != nullptr && step->game()->first()->info().is_slow_to_judge;
  });
  return is_slow ? 20 : 50;
}

std::vector<PilotedGame> pilot_games(const Protocol& protocol, const Trial& trial) {
  std::vector<PilotedGame> games;
  std::map<std::string, Findings> by_settings;
  for (const Visit& visit : protocol.visits) {
    const std::vector<GameCourse> courses = courses_in(visit, protocol.design);
    for (const GameCourse& first : courses) {
      if (&first != &*std::ranges::find(courses, first.game, &GameCourse::game)) continue;
      PilotedGame& mean = games.emplace_back(PilotedGame{visit.id, first.game});
      double conditions = 0;
      for (const GameCourse& course : courses) {
        if (course.game != first.game) continue;
        const auto [known, is_new] = by_settings.try_emplace(settings_of(course.steps));
        if (is_new) known->second = try_steps(course.steps, trial);
        const Recovery levels = mean_recovery(known->second.overall);
        const auto weight = static_cast<double>(course.conditions.size());
        conditions += weight;
        mean.level_right += weight * levels.level_right;
        mean.level_wrong += weight * levels.level_wrong;
        mean.exact += weight * known->second.exact;
        mean.minutes += weight * known->second.minutes;
      }
      for (double* figure : {&mean.level_right, &mean.level_wrong, &mean.exact, &mean.minutes})
        *figure /= conditions;
    }
  }
  return games;
}

VisitLength visit_length(const Visit& visit, const std::string& condition, const Trial& trial) {
  const std::size_t pupils = std::clamp(trial.pupils, 20, 200);
  std::vector<double> minutes(pupils);
  parallel_for(pupils, [&](std::size_t pupil) {
    const Policy policy = [&](const Play& play, int, Random& random) {
      return follow_strategy(play, pupil % play.game().strategies().size(), trial.slip, random);
    };
    const std::uint64_t seed = trial.seed_for(pupil, 0);
    const auto log = simulate_visit(visit, std::vector(visit.group, SimulatedPupil{policy, seed}),
                                    {mix(seed), 1, make_coach({}, trial.own_strategies), nullptr,
                                     condition, std::vector<Conductor::Seat>(visit.group)});
    minutes[pupil] = static_cast<double>(*log.back().wall_ms) / 60'000;
  });
  return {*quantile(minutes, 0.5), *quantile(minutes, 0.9)};
}

}  // namespace ludus::inline analysis
