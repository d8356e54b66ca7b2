#include "analysis/classify/hypotheses.h"

#include <algorithm>
#include <numeric>

#include "analysis/classify/library.h"

namespace ludus::inline analysis {
namespace {

// Prior weights of knowledge with no habit, and of knowledge with a habit, where a habit alone
// weighs 1. The second is high, so that a pupil is not judged to have only a habit before there
// have been turns at which knowledge could show.
constexpr double no_habit_weight = 0.5;
constexpr double habit_weight = 0.25;
constexpr double climbing_share = 0.5;
constexpr double switching_share = 1 - climbing_share;

std::vector<std::vector<double>> all_tastes(const std::vector<LikingInfo>& likings) {
  std::vector<std::vector<double>> tastes(1, std::vector<double>(likings.size()));
  for (std::size_t liking = 0; liking < likings.size(); ++liking) {
    const std::size_t without = tastes.size();
    for (const double strength : likings[liking].strengths) {
      for (std::size_t i = 0; i < without; ++i) {
        tastes.push_back(std::vector(tastes[i]));
        tastes.back()[liking] = strength;
      }
    }
  }
  return tastes;
}

void add_pairs(Hypotheses& found, const Library& library) {
  for (const std::size_t knowledge : found.knowledge) {
    const bool has_plan = library.level(knowledge) > Level::habit;
    const auto add = [&](std::optional<std::size_t> habit, double weight) {
      found.all.push_back({.knowledge = knowledge,
                           .habit = habit,
                           .strategy = has_plan ? knowledge : habit.value_or(knowledge),
                           .prior = has_plan ? weight : 1});
    };
    add(std::nullopt, no_habit_weight);
    for (const std::size_t habit : found.habits) add(habit, habit_weight);
    add(library.size(), habit_weight);
  }
}

void add_degrees(Hypotheses& found, const Library& library, const Game& game) {
  const auto add = [&](std::size_t degree, std::size_t knowledge, std::size_t with_a_taste) {
    for (std::size_t taste = 0; taste < found.tastes.size(); ++taste) {
      found.all.push_back({.knowledge = knowledge,
                           .degree = degree,
                           .taste = taste,
                           .strategy = taste == 0 ? knowledge : with_a_taste,
                           .prior = 1});
    }
  };
  for (std::size_t degree = 0; degree < game.degrees().size(); ++degree) {
    const std::string& id = game.degrees()[degree].strategy;
    const std::size_t strategy = std::ranges::find(library.ids(), id) - library.ids().begin();
    found.has_own_words.push_back(!game.degrees()[degree].sentence.empty());
    if (strategy == library.size()) continue;
    found.degrees.push_back(degree);
    add(degree, strategy, strategy);
  }
  // A liking for some moves, with no knowledge, counts as a habit outside the library.
  if (!found.degrees.empty()) add(game.degrees().size(), 0, library.size());
}

// A strategy that has degrees gives them half of its prior.
void share_priors(std::vector<Hypothesis>& all, std::size_t strategies) {
  std::vector<std::array<double, 2>> totals(strategies);
  for (const Hypothesis& one : all) totals[one.strategy][one.degree ? 1 : 0] += one.prior;
  for (Hypothesis& one : all) {
    const auto& total = totals[one.strategy];
    one.prior /= total[one.degree ? 1 : 0] * (total[1] > 0 ? 2 : 1);
  }
}

void add_strategy_priors(Hypotheses& found, const Library& library) {
  const double of_a_level =
      no_habit_weight + habit_weight * static_cast<double>(found.habits.size() + 1);
  for (std::size_t strategy = 0; strategy <= library.size(); ++strategy) {
    const Level level = library.level(strategy);
    const auto alike = std::ranges::count_if(
        found.knowledge, [&](std::size_t other) { return library.level(other) == level; });
    found.strategy_priors.push_back(level > Level::habit ? of_a_level / static_cast<double>(alike)
                                                         : 1);
  }
}

// The next level up, and the full strategy, are the likeliest things to find.
double climb_weight(const Library& library, const Hypothesis& from, const Hypothesis& to) {
  const bool keeps_habit = from.degree.has_value() == to.degree.has_value() &&
                           from.habit == to.habit && from.taste == to.taste;
  const Level level = library.level(to.knowledge);
  const int rise =
      static_cast<int>(level) - std::max(1, static_cast<int>(library.level(from.strategy)));
  if (!keeps_habit || level <= Level::habit || rise < 0) return 0;
  if (rise == 0) return to.knowledge == from.knowledge + 1 ? 2 : 0;
  return rise == 1 || level == Level::full_strategy ? 4 : 1;
}

void add_climbs(Hypotheses& found, const Library& library) {
  for (std::size_t from = 0; from < found.all.size(); ++from) {
    const std::size_t first = found.climbs.size();
    double total = 0;
    for (std::size_t to = 0; to < found.all.size(); ++to) {
      const double weight = climb_weight(library, found.all[from], found.all[to]);
      if (weight > 0) found.climbs.push_back({from, to, weight});
      total += weight;
    }
    for (std::size_t i = first; i < found.climbs.size(); ++i)
      found.climbs[i].share *= climbing_share / total;
    found.all[from].readiness = switching_share + (total > 0 ? climbing_share : 0);
  }
}

// Pupils move up more often than down, and most often to the full strategy. A switch from a
// strategy to itself means that only the habit changed.
void add_switches(Hypotheses& found, const Library& library) {
  for (std::size_t from = 0; from <= library.size(); ++from) {
    std::vector<double>& row = found.switches.emplace_back();
    for (std::size_t to = 0; to <= library.size(); ++to) {
      const Level level = library.level(to);
      const bool rises = level > library.level(from);
      row.push_back(rises && level == Level::full_strategy ? 16 : rises || to == from ? 4 : 1);
    }
    const double total = std::accumulate(row.begin(), row.end(), 0.0);
    for (double& share : row) share *= switching_share / total;
  }
}

}  // namespace

Hypotheses Hypotheses::of(const Library& library, const Game& game) {
  Hypotheses found{.tastes = all_tastes(game.likings())};
  for (std::size_t strategy = 0; strategy < library.size(); ++strategy)
    (library.is_habit(strategy) ? found.habits : found.knowledge).push_back(strategy);
  add_pairs(found, library);
  add_degrees(found, library, game);
  share_priors(found.all, library.size() + 1);
  add_strategy_priors(found, library);
  add_climbs(found, library);
  add_switches(found, library);
  return found;
}

}  // namespace ludus::inline analysis
