#include "analysis/simulate/recovery.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "analysis/probes/adaptive.h"
#include "analysis/replay/replay.h"
#include "analysis/simulate/untidy_pupil.h"
#include "engine/core/text.h"
#include "storage/system/parallel.h"

namespace ludus::inline analysis {

void Recovery::add(const Classification& found, std::size_t truth, Level true_level,
                   double weight) {
  ranked_first_as.resize(found.posterior.size() - 1);
  for (const std::size_t leader : found.leaders) {
    ranked_first_as[leader] += weight / static_cast<double>(found.leaders.size());
  }
  ranked_first = ranked_first_as[truth];
  if (found.verdict == Verdict::identified) identified += weight;
  if (found.verdict == Verdict::identified && found.leaders.front() == truth)
    identified_right += weight;
  if (found.verdict == Verdict::tied) tied += weight;
  if (found.verdict == Verdict::none_fits) none_fits += weight;
  if (found.change) changed += weight;
  if (found.level) (found.level == true_level ? level_right : level_wrong) += weight;
}

std::vector<Event> simulate_step(const Step& step, const SimulatedPupil& pupil,
                                 const OwnStrategies& own) {
  return simulate_visit({"trial", {{step.id, step.title, step.settings}}}, {pupil},
                        {mix(pupil.seed), 1, adaptive_probes({}, own)});
}

std::vector<Recovery> recover_strategies(const Step& step, const Trial& trial) {
  const Library library(*step.game()->first(), {}, trial.own_strategies);
  std::vector<Recovery> recoveries(library.size());
  parallel_for(library.size(), [&](std::size_t truth) {
    Recovery& recovery = recoveries[truth] = {library.ids()[truth], library.level(truth)};
    // Simulated pupils who learn need a few plays to reach their strategy, which probes do not
    // give.
    const bool may_learn = step.facts().plays >= 3;
    for (int number = 0; number < trial.pupils; ++number) {
      const std::uint64_t seed = trial.seed_for(truth, number);
      UntidyPupil untidy(library, truth, trial.slip, may_learn, seed);
      const SimulatedPupil pupil =
          trial.is_tidy ? SimulatedPupil{steady_policy(recovery.strategy, trial.slip), seed}
                        : SimulatedPupil{std::bind_front(&UntidyPupil::move, &untidy), seed,
                                         play_of_boredom(seed)};
      const Observer observer =
          observe_step(simulate_step(step, pupil, trial.own_strategies), library);
      recovery.add(classify(library, observer.unaided()).found, truth,
                   library.level(trial.is_tidy ? truth : untidy.reached()), 1.0 / trial.pupils);
    }
  });
  return recoveries;
}

Recovery mean_recovery(const std::vector<Recovery>& recoveries) {
  Recovery overall{"mean"};
  for (const Recovery& one : recoveries) {
    for (const auto share :
         {&Recovery::ranked_first, &Recovery::identified, &Recovery::identified_right,
          &Recovery::tied, &Recovery::none_fits, &Recovery::changed}) {
      overall.*share += one.*share / static_cast<double>(recoveries.size());
    }
  }
  std::set<Level> levels;
  for (const Recovery& one : recoveries) levels.insert(one.level);
  for (const Recovery& one : recoveries) {
    const auto parts = static_cast<double>(
        std::ssize(levels) * std::ranges::count(recoveries, one.level, &Recovery::level));
    overall.level_right += one.level_right / parts;
    overall.level_wrong += one.level_wrong / parts;
  }
  return overall;
}

std::vector<std::vector<std::string>> confused_groups(const std::vector<Recovery>& recoveries) {
  constexpr double often = 0.2 - 1e-9;
  std::vector<std::size_t> group_of(recoveries.size());
  std::iota(group_of.begin(), group_of.end(), 0);
  for (std::size_t truth = 0; truth < recoveries.size(); ++truth) {
    for (std::size_t taken_for = 0; taken_for < recoveries.size(); ++taken_for) {
      if (recoveries[truth].ranked_first_as[taken_for] < often) continue;
      const auto [kept, merged] = std::minmax({group_of[truth], group_of[taken_for]});
      std::ranges::replace(group_of, merged, kept);
    }
  }
  std::vector<std::vector<std::string>> groups(recoveries.size());
  for (std::size_t i = 0; i < recoveries.size(); ++i)
    groups[group_of[i]].push_back(recoveries[i].strategy);
  std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
  return groups;
}

std::vector<std::vector<std::string>> recovery_rows(const std::vector<Recovery>& recoveries) {
  std::vector<std::vector<std::string>> rows = {{"strategy", "ranked first", "identified",
                                                 "of those, right", "tied", "none fits",
                                                 "level right", "level wrong"}};
  const auto add_row = [&](const Recovery& one) {
    const auto right =
        one.identified > 0 ? std::optional(one.identified_right / one.identified) : std::nullopt;
    rows.push_back({one.strategy, percent(one.ranked_first), percent(one.identified),
                    percent(right), percent(one.tied), percent(one.none_fits),
                    percent(one.level_right), percent(one.level_wrong)});
  };
  std::ranges::for_each(recoveries, add_row);
  add_row(mean_recovery(recoveries));
  return rows;
}

}  // namespace ludus::inline analysis
