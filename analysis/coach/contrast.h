#pragma once

// How much a position is worth setting to a pupil.

#include <array>
#include <vector>

#include "analysis/classify/library.h"

namespace ludus::inline analysis {

constexpr std::size_t level_count = 5;
using ByLevel = std::array<double, level_count>;

// How a position sets a library's strategies apart, whoever the pupil is.
struct Contrast {
  // Moves that all the strategies treat alike.
  struct Group {
    std::vector<double> shares;  // of each strategy's moves, and last of all legal moves
    bool wins = false;
  };

  std::vector<Group> groups;
  std::vector<bool> speaks;  // for each strategy
  bool has_win_at_once = false;
  // The lowest level of knowledge that finds a win here, if there is one to find.
  std::optional<Level> won_from;

  // For the player to move, who `can_win` by force or not.
  static Contrast of(const Play& play, const Library& library, bool can_win);
};

// What is believed of a pupil, in a form that rates a position quickly. It leaves out the learned
// habit and the rate of slips.
class Hunch {
 public:
  Hunch(const Library& library, const std::vector<double>& by_hypothesis);

  const ByLevel& by_level() const { return by_level_; }
  // Mostly the share of the doubt about the level that the pupil's move should remove. A win that
  // needs one level more than the pupil has adds a little, and one that comes by luck takes away.
  double worth_of(const Contrast& contrast) const;
  // What the pupil's move should tell of their strategy, in nats.
  double news_of_strategy(const Contrast& contrast) const;

 private:
  struct Way {
    std::size_t knowledge;
    std::size_t habit;     // one past the library's strategies, if none
    std::size_t strategy;  // what it counts as
    std::size_t level;
    double probability;
  };

  // For each group of moves, and each class of pupil, the probability of both.
  std::vector<double> joint(const Contrast& contrast, std::size_t Way::*class_of,
                            std::size_t classes) const;

  std::vector<Way> ways_;
  ByLevel by_level_ = {};
  double doubt_ = 0;  // in nats
};

}  // namespace ludus::inline analysis
