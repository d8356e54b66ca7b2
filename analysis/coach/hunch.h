#pragma once

#include <array>

#include "analysis/classify/belief.h"
#include "analysis/coach/contrast.h"

namespace ludus::inline analysis {

constexpr std::size_t level_count = 5;
using ByLevel = std::array<double, level_count>;

// What a position is set to find out.
enum class Aim { level, strategy };

struct Candidate {
  const StrategyContrast* contrast = nullptr;  // null if the pupil would have no move to make
  double bias = 0;                             // added to its worth
};

// What is believed of a pupil at one moment, in a form that rates positions quickly.
class Hunch {
 public:
  // Both must outlive this, and the belief must not be added to meanwhile.
  Hunch(const Library& library, Belief& belief);

  const ByLevel& by_level() const { return by_level_; }
  // Leaving out the learned habit and the rate of slips.
  double rough_worth(const StrategyContrast& contrast, Aim aim) const;
  // The most promising few are weighed again by the whole model. There must be one at least.
  std::size_t best_of(std::span<const Candidate> candidates, Aim aim) const;

 private:
  struct Way {
    std::size_t knowledge;
    std::size_t habit;     // one past the library's strategies, if none
    std::size_t strategy;  // what it counts as
    double probability;
  };

  // The probability of each answer together with each level or strategy, an answer to a row.
  using Joint = std::vector<double>;
  std::size_t columns(Aim aim) const;
  std::size_t column_of(std::size_t strategy, Aim aim) const;
  Joint rough_joint(const StrategyContrast& contrast, Aim aim) const;
  Joint full_joint(Evidence evidence, Aim aim) const;
  double news_in(const Joint& joint, Aim aim) const;
  double teaching_worth(const StrategyContrast& contrast, const Joint& rough) const;

  const Library& library_;
  Belief& belief_;
  std::vector<Way> ways_;
  ByLevel by_level_ = {};
  // In nats.
  double level_doubt_ = 0;
  double strategy_doubt_ = 0;
};

}  // namespace ludus::inline analysis
