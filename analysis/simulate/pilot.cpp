#include "analysis/simulate/pilot.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/probes/adaptive.h"
#include "analysis/stats/summary.h"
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
  add(fmt::format("a probe step with probes = {}", probe_count),
      ProbeStep{.game = *step.game(), .probes = probe_count});
  const auto* plays = step.as<PlayStep>();
  if (plays == nullptr) return variants;

  PlayStep longer = *plays;
  longer.plays = std::max(6, 2 * plays->plays);
  if (plays->plays <= 20) add(fmt::format("plays = {}", longer.plays), longer);
  const auto game = plays->game.first();
  PlayStep gentler = *plays;
  gentler.opponent = {"fallible", game->info().fallible_rate};
  if (game->players() > 1 &&
      (plays->opponent.name != "fallible" || plays->opponent.rate > gentler.opponent.rate)) {
    add("opponent = \"fallible\", at its usual rate", gentler);
  }
  PlayStep winnable = *plays;
  winnable.winnable = true;
  if (!plays->winnable && winning_player(*game) != 0) add("winnable = true", winnable);
  return variants;
}

}  // namespace

std::vector<Remedy> find_remedies(const Step& step, const Recovery& as_it_is, const Trial& trial) {
  // A smaller gain could be the simulation's own noise.
  constexpr double least_gain = 0.03;
  std::vector<Remedy> remedies;
  if (as_it_is.identified_right + least_gain > 1) return remedies;
  for (const auto& [change, variant] : variants_of(step)) {
    const Recovery recovery = mean_recovery(recover_strategies(variant, trial));
    if (recovery.identified_right >= as_it_is.identified_right + least_gain)
      remedies.push_back({change, recovery});
  }
  std::ranges::stable_sort(remedies, std::greater(),
                           [](const Remedy& one) { return one.recovery.identified_right; });
  return remedies;
}

VisitLength visit_length(const Visit& visit, const std::string& condition, const Trial& trial) {
  constexpr std::size_t pupils = 200;
  std::vector<double> minutes(pupils);
  parallel_for(pupils, [&](std::size_t pupil) {
    const Policy policy = [&](const Play& play, int, Random& random) {
      return follow_strategy(play, pupil % play.game().strategies().size(), trial.slip, random);
    };
    const std::uint64_t seed = trial.seed_for(pupil, 0);
    const auto log =
        simulate_visit(visit, std::vector(visit.group, SimulatedPupil{policy, seed}),
                       {mix(seed), 1, adaptive_probes({}, trial.own_strategies), nullptr, condition,
                        std::vector<Conductor::Seat>(visit.group)});
    minutes[pupil] = static_cast<double>(*log.back().wall_ms) / 60'000;
  });
  return {*quantile(minutes, 0.5), *quantile(minutes, 0.9)};
}

}  // namespace ludus::inline analysis
