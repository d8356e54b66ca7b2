#include "analysis/coach/hunch.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ludus::inline analysis {
namespace {

constexpr double stretch_worth = 0.05;
constexpr double luck_cost = 0.15;
constexpr std::size_t closer_looks = 4;
// Once the level is all but sure, the last of the doubt should not outweigh those two.
constexpr double least_doubt = 0.03;

double entropy(std::span<const double> shares) {
  double nats = 0;
  for (const double share : shares) nats -= share > 0 ? share * std::log(share) : 0;
  return nats;
}

}  // namespace

Hunch::Hunch(const Library& library, Belief& belief) : library_(library), belief_(belief) {
  const std::vector<double> posterior = belief.posterior();
  for (std::size_t h = 0; h < posterior.size(); ++h) {
    const Hypothesis& one = library.hypotheses().all[h];
    by_level_[column_of(one.strategy, Aim::level)] += posterior[h];
    if (posterior[h] > 1e-6)
      ways_.push_back(
          {one.knowledge, one.habit.value_or(library.size()), one.strategy, posterior[h]});
  }
  level_doubt_ = entropy(by_level_);
  strategy_doubt_ = entropy(belief.by_strategy(posterior));
}

std::size_t Hunch::columns(Aim aim) const {
  return aim == Aim::level ? level_count : library_.size() + 1;
}

std::size_t Hunch::column_of(std::size_t strategy, Aim aim) const {
  return aim == Aim::level ? static_cast<std::size_t>(library_.level(strategy)) : strategy;
}

Hunch::Joint Hunch::rough_joint(const StrategyContrast& contrast, Aim aim) const {
  const std::size_t by_chance = library_.size();
  const auto speaks = [&](std::size_t s) { return s < by_chance && contrast.speaks[s]; };
  Joint joint(contrast.groups.size() * columns(aim));
  for (const Way& way : ways_) {
    const std::size_t decider = speaks(way.knowledge) ? way.knowledge
                                : speaks(way.habit)   ? way.habit
                                                      : by_chance;
    std::size_t cell = column_of(way.strategy, aim);
    for (const StrategyContrast::Group& group : contrast.groups) {
      joint[cell] +=
          way.probability * std::lerp(group.shares[decider], group.shares[by_chance], typical_slip);
      cell += columns(aim);
    }
  }
  return joint;
}

Hunch::Joint Hunch::full_joint(Evidence evidence, Aim aim) const {
  Joint joint(evidence.legal_ids.size() * columns(aim));
  for (std::size_t move = 0; move < evidence.legal_ids.size(); ++move) {
    evidence.move_id = evidence.legal_ids[move];
    for (Evidence::Support& support : evidence.strategies)
      support.chosen = !support.speaks() || support.members[move];
    const std::vector<double> ratios = belief_.forecast(evidence);
    for (std::size_t s = 0; s < ratios.size(); ++s)
      joint[move * columns(aim) + column_of(s, aim)] += ratios[s] / evidence.legal_count;
  }
  return joint;
}

// The mutual information, as a share of the doubt.
double Hunch::news_in(const Joint& joint, Aim aim) const {
  std::vector<double> by_column(columns(aim));
  for (std::size_t i = 0; i < joint.size(); ++i) by_column[i % by_column.size()] += joint[i];
  double news = 0;
  for (std::size_t first = 0; first < joint.size(); first += by_column.size()) {
    const std::span row(&joint[first], by_column.size());
    const double of_row = std::accumulate(row.begin(), row.end(), 0.0);
    for (std::size_t i = 0; i < row.size(); ++i)
      news += row[i] > 0 ? row[i] * std::log(row[i] / (of_row * by_column[i])) : 0;
  }
  return news / ((aim == Aim::level ? level_doubt_ : strategy_doubt_) + least_doubt);
}

// A win that needs one level more than the pupil has is worth a little. One that their habit finds
// more often than chance would costs.
double Hunch::teaching_worth(const StrategyContrast& contrast, const Joint& rough) const {
  const auto won_from = static_cast<std::size_t>(contrast.won_from.value_or(Level::no_plan));
  double luck = 0;
  for (std::size_t group = 0; group < contrast.groups.size(); ++group) {
    const auto& [shares, wins] = contrast.groups[group];
    for (std::size_t level = 0; wins && level < won_from; ++level)
      luck += rough[group * level_count + level] - by_level_[level] * shares.back();
  }
  const double stretch = won_from < 2    ? 0
                         : won_from == 2 ? by_level_[0] + by_level_[1]
                                         : by_level_[won_from - 1];
  return stretch_worth * stretch - luck_cost * std::max(0.0, luck);
}

double Hunch::rough_worth(const StrategyContrast& contrast, Aim aim) const {
  const Joint joint = rough_joint(contrast, aim);
  return news_in(joint, aim) + (aim == Aim::level ? teaching_worth(contrast, joint) : 0);
}

std::size_t Hunch::best_of(std::span<const Candidate> candidates, Aim aim) const {
  std::vector<std::pair<double, std::size_t>> rated;
  for (const auto& [contrast, bias] : candidates)
    rated.emplace_back(bias + (contrast ? rough_worth(*contrast, aim) : 0), rated.size());
  std::ranges::sort(rated, std::greater());
  rated.resize(std::min(rated.size(), std::max(closer_looks, rated.size() / 16)));
  for (auto& [worth, place] : rated) {
    const StrategyContrast* contrast = candidates[place].contrast;
    if (contrast == nullptr || !contrast->evidence || rated.size() == 1) continue;
    worth += news_in(full_joint(*contrast->evidence, aim), aim) -
             news_in(rough_joint(*contrast, aim), aim);
  }
  return std::ranges::max(rated).second;
}

}  // namespace ludus::inline analysis
