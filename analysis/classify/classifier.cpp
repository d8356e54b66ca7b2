#include "analysis/classify/classifier.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ludus::inline analysis {
namespace {

constexpr double change_reported_above = 0.5;
// Knowledge that is this probable is stated in preference to any that claims more.
constexpr double plausible = 0.1;
// With many legal moves, a few lucky hits can beat chance by far without being the pupil's way.
constexpr double least_share_followed = 0.5;

double probability_of(const std::vector<std::size_t>& group, const std::vector<double>& posterior) {
  double sum = 0;
  for (const std::size_t strategy : group) sum += posterior[strategy];
  return sum;
}

std::size_t index_of_most(const std::vector<double>& values) {
  return std::ranges::max_element(values) - values.begin();
}

std::vector<std::size_t> leaders_of(const std::vector<double>& posterior, SomeMoves moves) {
  const auto always_agree = [&](std::size_t one, std::size_t other) {
    return std::ranges::all_of(moves, [&](const Observation* move) {
      return move->evidence.strategies[one].signature == move->evidence.strategies[other].signature;
    });
  };
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t strategy = 0; strategy + 1 < posterior.size(); ++strategy) {
    auto group = std::ranges::find_if(
        groups, [&](const auto& known) { return always_agree(known.front(), strategy); });
    if (group == groups.end()) group = groups.emplace(group);
    group->push_back(strategy);
  }
  return *std::ranges::max_element(
      groups, {}, [&](const auto& group) { return probability_of(group, posterior); });
}

// Places the change at the median of its posterior. The moves before it are then left out.
void find_change(const Belief& belief, Classified& result) {
  std::vector<Belief::Turning> turnings = belief.turnings();
  double total = 0;
  for (const Belief::Turning& turning : turnings) total += turning.probability;
  if (total <= change_reported_above) return;
  auto median = turnings.begin();
  for (double passed = median->probability; passed < total / 2;) passed += (++median)->probability;
  const SomeMoves earlier = SomeMoves(result.counted).first(median->first_move);
  const std::size_t now = index_of_most(result.found.posterior);
  std::vector<std::size_t> from = leaders_of(median->before, earlier);
  if (median->before.back() > probability_of(from, median->before))
    from = {median->before.size() - 1};
  // No change is reported if the present strategy describes the earlier plays just as well.
  if (std::ranges::count(from, now) > 0) return;
  const Observation& first = *result.counted[earlier.size()];
  result.found.change = {std::move(from), first.step, first.play_number, std::min(1.0, total)};
  result.earlier.assign(earlier.begin(), earlier.end());
  result.counted.erase(result.counted.begin(), result.counted.begin() + std::ssize(earlier));
}

void find_level(const Library& library, Classification& found) {
  std::vector<double> by_level(5);
  for (std::size_t s = 0; s < found.posterior.size(); ++s)
    by_level[static_cast<int>(library.level(s))] += found.posterior[s];
  found.level_probability = std::min(1.0, std::ranges::max(by_level));
  if (found.level_probability >= verdict_probability)
    found.level = static_cast<Level>(index_of_most(by_level));
  int level = 4;
  for (double reached = by_level[level]; reached < verdict_probability;)
    reached += by_level[--level];
  found.at_least = static_cast<Level>(level);
}

void find_knowledge(const Library& library, const std::vector<double>& by_hypothesis,
                    Classification& found) {
  if (found.at_least <= Level::habit) return;
  double most = -1;
  for (std::size_t s = 0; s < library.size() && most < plausible; ++s) {
    if (library.level(s) != found.at_least || found.posterior[s] <= most) continue;
    most = found.posterior[s];
    found.knowledge = s;
  }
  std::vector<double> by_degree(1);  // the exact set comes first
  for (std::size_t h = 0; h < by_hypothesis.size(); ++h) {
    const Hypothesis& one = library.hypotheses().all[h];
    if (one.strategy != found.knowledge) continue;
    const std::size_t place = one.degree ? *one.degree + 1 : 0;
    by_degree.resize(std::max(by_degree.size(), place + 1));
    by_degree[place] += by_hypothesis[h];
  }
  const std::size_t place = index_of_most(by_degree);
  if (place > 0 && library.hypotheses().has_own_words[place - 1]) found.degree = place - 1;
}

void find_habit(const Library& library, const std::vector<double>& by_hypothesis,
                Classification& found) {
  const Hypotheses& hypotheses = library.hypotheses();
  std::vector<double> by_habit(library.size() + 1);
  std::vector<double> by_liking(hypotheses.tastes.front().size());
  for (std::size_t h = 0; h < by_hypothesis.size(); ++h) {
    const Hypothesis& one = hypotheses.all[h];
    if (one.habit) by_habit[*one.habit] += by_hypothesis[h];
    if (one.degree && library.is_habit(one.strategy)) by_habit[one.strategy] += by_hypothesis[h];
    for (std::size_t liking = 0; liking < by_liking.size(); ++liking) {
      if (hypotheses.tastes[one.taste][liking] != 0) by_liking[liking] += by_hypothesis[h];
    }
  }
  const double any = std::accumulate(by_habit.begin(), by_habit.end(), 0.0);
  // Of habits that agreed throughout, a researcher's own comes last and is the one to name.
  const auto likeliest = std::max_element(by_habit.rbegin(), by_habit.rend());
  if (*likeliest > 1 - any) found.habit = by_habit.rend() - likeliest - 1;
  found.own_habit_probability = by_habit.back();
  found.has_habit = found.habit && any >= verdict_probability;
  for (std::size_t liking = 0; liking < by_liking.size(); ++liking) {
    if (by_liking[liking] >= verdict_probability) found.likings.push_back(liking);
  }
}

// A habit outside the library can mimic knowledge: in Century, aiming for 9, 19, 29 also
// reaches 89.
Verdict verdict_for(const Classification& found) {
  if (!found.knowledge && found.own_habit_probability >= verdict_probability)
    return Verdict::none_fits;
  if (found.probability < verdict_probability) return Verdict::too_little_evidence;
  return found.leaders.size() == 1 ? Verdict::identified : Verdict::tied;
}

// The model's classification of these moves, before any check for haste or doubt.
Classified weigh(const Library& library, Observations moves) {
  Belief belief(library);
  for (const Observation* move : moves) belief.add(*move);
  const std::vector<double> by_hypothesis = belief.posterior();
  Classified result{{.posterior = belief.by_strategy(by_hypothesis)}, std::move(moves)};
  Classification& found = result.found;
  for (const Observation* move : result.counted)
    found.informative_moves += is_informative(move->evidence) ? 1 : 0;
  const bool is_enough = found.informative_moves >= least_informative_moves;
  if (is_enough) find_change(belief, result);
  found.leaders = leaders_of(found.posterior, result.counted);
  found.probability = std::min(1.0, probability_of(found.leaders, found.posterior));
  find_habit(library, by_hypothesis, found);
  if (!is_enough) return result;
  find_level(library, found);
  find_knowledge(library, by_hypothesis, found);
  found.verdict = verdict_for(found);
  return result;
}

Observations without(const Observations& moves, const std::vector<HastyRun>& runs) {
  Observations kept = moves;
  for (const HastyRun& run : runs) std::fill(&kept[run.first], &kept[run.end - 1] + 1, nullptr);
  std::erase(kept, nullptr);
  return kept;
}

// Fast moves are not careless if they follow a strategy, whether the pupil's usual one or another.
bool shows_knowledge(const Library& library, SomeMoves run, std::optional<std::size_t> known) {
  for (const std::size_t strategy : library.hypotheses().knowledge) {
    if (library.level(strategy) <= Level::habit) continue;
    double log_ratio = 0;
    for (const Observation* move : run) {
      const Evidence& evidence = move->evidence;
      if (is_open(evidence))
        log_ratio += std::log(move_ratio(evidence.strategies[strategy], evidence.legal_count, 0.2));
    }
    if (log_ratio > (strategy == known ? 1e-9 : std::log(100))) return true;
  }
  return false;
}

// Only a pupil who was slower elsewhere can be said to have stopped trying.
std::vector<HastyRun> runs_without_trying(const Library& library, const Observations& moves) {
  std::vector<HastyRun> runs = hasty_runs(moves);
  if (runs.empty()) return runs;
  const Observations rest = without(moves, runs);
  const std::optional<double> usual_ms = median_think_ms(rest);
  if (usual_ms < hasty_ms) return {};
  const std::optional<std::size_t> known = weigh(library, rest).found.knowledge;
  std::erase_if(runs, [&](const HastyRun& run) {
    const Observations own(&moves[run.first], &moves[run.end - 1] + 1);
    return 2 * *median_think_ms(own) > *usual_ms || shows_knowledge(library, own, known);
  });
  return runs;
}

Classification::Doubt doubt_about(const Library& library, const Classified& result) {
  using enum Classification::Doubt;
  const Classification& found = result.found;
  if (!found.knowledge) return none;
  const Count count = found.degree ? count_degree(result.counted, *found.degree)
                                   : count_strategy(result.counted, *found.knowledge);
  if (count.is_below(least_share_followed)) return seldom_followed;
  if (found.at_least != Level::full_strategy) return none;
  Observations exact = result.counted;
  if (std::erase_if(exact, [](const Observation* move) { return !move->evidence.is_exact; }) == 0)
    return none;
  return weigh(library, exact).found.level == Level::full_strategy ? none : rests_on_estimates;
}

}  // namespace

Classified classify(const Library& library, const Observations& moves) {
  std::vector<HastyRun> stopped = runs_without_trying(library, moves);
  Classified result = weigh(library, without(moves, stopped));
  result.stopped = std::move(stopped);
  Classification& found = result.found;
  for (const HastyRun& run : result.stopped)
    found.moves_set_aside += static_cast<int>(run.end - run.first);
  found.doubt = doubt_about(library, result);
  if (found.doubt == Classification::Doubt::none) return result;
  found.level_probability.reset();
  found.level = found.at_least = std::nullopt;
  if (found.doubt == Classification::Doubt::seldom_followed)
    found.verdict = Verdict::too_little_evidence;
  return result;
}

}  // namespace ludus::inline analysis
