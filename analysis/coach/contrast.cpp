#include "analysis/coach/contrast.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/classify/likelihood.h"

namespace ludus::inline analysis {
namespace {

constexpr double stretch_worth = 0.05;
constexpr double luck_cost = 0.15;
// Once the level is all but sure, the last of the doubt should not outweigh those two.
constexpr double least_doubt = 0.03;

// Some legal moves, and for each strategy whether it allows them.
struct MoveSort {
  std::vector<bool> allowed;
  double count = 0;
};

std::vector<MoveSort> sorts_by_member(const Evidence& evidence) {
  std::vector<MoveSort> sorts;
  std::vector<bool> allowed(evidence.strategies.size());
  for (std::size_t move = 0; move < evidence.legal_ids.size(); ++move) {
    for (std::size_t s = 0; s < allowed.size(); ++s)
      allowed[s] = evidence.strategies[s].members[move];
    auto sort = std::ranges::find(sorts, allowed, &MoveSort::allowed);
    if (sort == sorts.end()) sort = sorts.insert(sort, {allowed});
    ++sort->count;
  }
  return sorts;
}

// Where the moves are too many to list, sets that differ are taken to have none in common.
std::vector<MoveSort> sorts_by_signature(const Evidence& evidence) {
  std::vector<MoveSort> sorts;
  double left = evidence.legal_count;
  for (const Evidence::Support& support : evidence.strategies) {
    std::vector<bool> allowed;
    for (const Evidence::Support& other : evidence.strategies)
      allowed.push_back(other.signature == support.signature);
    if (!support.speaks() || std::ranges::count(sorts, allowed, &MoveSort::allowed) > 0) continue;
    sorts.push_back({allowed, support.size});
    left -= support.size;
  }
  sorts.push_back({std::vector<bool>(evidence.strategies.size()), std::max(1.0, left)});
  return sorts;
}

// `optimal` or `best-known`.
std::size_t top_strategy(const Library& library) {
  std::size_t top = library.size() - 1;
  while (library.is_own(top)) --top;
  return top;
}

// Between the rows and the columns of a table of probabilities, given row by row.
double mutual_information(const std::vector<double>& joint, std::size_t columns) {
  std::vector<double> by_column(columns);
  for (std::size_t i = 0; i < joint.size(); ++i) by_column[i % columns] += joint[i];
  double information = 0;
  for (std::size_t first = 0; first < joint.size(); first += columns) {
    const std::span row(&joint[first], columns);
    const double of_row = std::accumulate(row.begin(), row.end(), 0.0);
    for (std::size_t i = 0; i < columns; ++i)
      information += row[i] > 0 ? row[i] * std::log(row[i] / (of_row * by_column[i])) : 0;
  }
  return information;
}

}  // namespace

Contrast Contrast::of(const Play& play, const Library& library, bool can_win) {
  Random any(0);
  const Evidence evidence = library.evidence(play, play.random_move(any));
  const bool is_listed =
      !evidence.legal_ids.empty() && evidence.legal_ids.size() <= MoveMask().size();
  const std::vector<MoveSort> sorts =
      is_listed ? sorts_by_member(evidence) : sorts_by_signature(evidence);
  double all = 0;
  for (const MoveSort& sort : sorts) all += sort.count;

  Contrast contrast{.has_win_at_once = evidence.finishing.speaks()};
  for (const Evidence::Support& support : evidence.strategies)
    contrast.speaks.push_back(support.speaks());
  const std::size_t top = top_strategy(library);
  for (const MoveSort& sort : sorts) {
    Group& group = contrast.groups.emplace_back();
    group.wins = can_win && (sort.allowed[top] || !contrast.speaks[top]);
    group.shares.reserve(library.size() + 1);
    for (std::size_t s = 0; s < library.size(); ++s)
      group.shares.push_back(sort.allowed[s] ? sort.count / evidence.strategies[s].size : 0);
    group.shares.push_back(sort.count / all);
  }
  for (const std::size_t s : library.hypotheses().knowledge) {
    const auto is_safe = [&](const Group& group) { return group.wins || group.shares[s] == 0; };
    if (contrast.speaks[s] && std::ranges::all_of(contrast.groups, is_safe))
      contrast.won_from = std::min(contrast.won_from.value_or(library.level(s)), library.level(s));
  }
  return contrast;
}

Hunch::Hunch(const Library& library, const std::vector<double>& by_hypothesis) {
  for (std::size_t h = 0; h < by_hypothesis.size(); ++h) {
    const Hypothesis& one = library.hypotheses().all[h];
    const auto level = static_cast<std::size_t>(library.level(one.strategy));
    by_level_[level] += by_hypothesis[h];
    if (by_hypothesis[h] > 1e-6)
      ways_.push_back({one.knowledge, one.habit.value_or(library.size()), one.strategy, level,
                       by_hypothesis[h]});
  }
  for (const double share : by_level_) doubt_ -= share > 0 ? share * std::log(share) : 0;
}

std::vector<double> Hunch::joint(const Contrast& contrast, std::size_t Way::*class_of,
                                 std::size_t classes) const {
  const std::size_t by_chance = contrast.speaks.size();
  const auto speaks = [&](std::size_t s) { return s < by_chance && contrast.speaks[s]; };
  std::vector<double> found(contrast.groups.size() * classes);
  for (const Way& way : ways_) {
    const std::size_t decider = speaks(way.knowledge) ? way.knowledge
                                : speaks(way.habit)   ? way.habit
                                                      : by_chance;
    for (std::size_t group = 0; group < contrast.groups.size(); ++group) {
      const std::vector<double>& shares = contrast.groups[group].shares;
      found[group * classes + way.*class_of] +=
          way.probability *
          ((1 - typical_slip) * shares[decider] + typical_slip * shares[by_chance]);
    }
  }
  return found;
}

double Hunch::news_of_strategy(const Contrast& contrast) const {
  const std::size_t strategies = contrast.speaks.size() + 1;
  return mutual_information(joint(contrast, &Way::strategy, strategies), strategies);
}

double Hunch::worth_of(const Contrast& contrast) const {
  const std::vector<double> by_group = joint(contrast, &Way::level, level_count);
  const double information = mutual_information(by_group, level_count);
  const auto won_from = static_cast<std::size_t>(contrast.won_from.value_or(Level::no_plan));
  // Where every move wins, nobody needs any knowledge.
  const std::size_t lucky_below = contrast.won_from ? won_from : level_count;
  double luck = 0;
  for (std::size_t i = 0; i < by_group.size(); ++i)
    luck +=
        contrast.groups[i / level_count].wins && i % level_count < lucky_below ? by_group[i] : 0;
  const double stretch = won_from < 2    ? 0
                         : won_from == 2 ? by_level_[0] + by_level_[1]
                                         : by_level_[won_from - 1];
  return information / (doubt_ + least_doubt) + stretch_worth * stretch - luck_cost * luck;
}

}  // namespace ludus::inline analysis
