#include "analysis/coach/contrast.h"

#include <algorithm>
#include <cmath>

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
      ways_.push_back({one.knowledge, one.habit.value_or(library.size()), level, by_hypothesis[h]});
  }
  for (const double share : by_level_) doubt_ -= share > 0 ? share * std::log(share) : 0;
}

double Hunch::worth_of(const Contrast& contrast) const {
  const std::size_t by_chance = contrast.speaks.size();
  const auto speaks = [&](std::size_t s) { return s < by_chance && contrast.speaks[s]; };
  // For each strategy, and then chance: the pupils at each level whose move it decides here.
  std::vector<ByLevel> deciding(by_chance + 1);
  for (const Way& way : ways_) {
    const std::size_t decider = speaks(way.knowledge) ? way.knowledge
                                : speaks(way.habit)   ? way.habit
                                                      : by_chance;
    deciding[decider][way.level] += (1 - typical_slip) * way.probability;
    deciding[by_chance][way.level] += typical_slip * way.probability;
  }

  const auto won_from = static_cast<std::size_t>(contrast.won_from.value_or(Level::no_plan));
  double information = 0;
  double luck = 0;
  for (const Contrast::Group& group : contrast.groups) {
    ByLevel joint = {};
    double overall = 0;
    for (std::size_t s = 0; s <= by_chance; ++s) {
      if (group.shares[s] == 0) continue;
      for (std::size_t level = 0; level < level_count; ++level)
        joint[level] += deciding[s][level] * group.shares[s];
    }
    for (const double part : joint) overall += part;
    for (std::size_t level = 0; level < level_count; ++level) {
      if (joint[level] == 0) continue;
      information += joint[level] * std::log(joint[level] / (overall * by_level_[level]));
      // Where every move wins, nobody needs any knowledge.
      if (group.wins && (level < won_from || !contrast.won_from)) luck += joint[level];
    }
  }
  const double stretch = won_from < 2    ? 0
                         : won_from == 2 ? by_level_[0] + by_level_[1]
                                         : by_level_[won_from - 1];
  return information / (doubt_ + least_doubt) + stretch_worth * stretch - luck_cost * luck;
}

}  // namespace ludus::inline analysis
