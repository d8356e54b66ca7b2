#pragma once

#include <array>
#include <vector>

#include "engine/core/evidence.h"

namespace ludus {

// A habit that is not in the library. It learns which moves a pupil favours, outright or given one
// of the game's cues, with a Dirichlet-multinomial table for each, and averages the tables.
class LearnedHabit {
 public:
  // How many times likelier than by chance the move is. Call this before the other two.
  double look_at(const Evidence& evidence);
  // The probability of some move of a set.
  double share_of(const Evidence& evidence, const MoveMask& members) const;
  void learn(const Evidence& evidence);

 private:
  // From a fixed rule to a mild preference.
  static constexpr std::array<double, 3> concentrations = {0.1, 0.5, 2};
  using Weights = std::array<double, concentrations.size()>;
  struct Count {
    std::uint64_t cue;
    std::uint64_t move;
    int times;
  };
  struct Table {
    Weights weights;            // over all the tables they add up to 1
    std::vector<Count> counts;  // in order of cue
    // For the move last looked at.
    double legal_times = 0;
    Weights ratios = {};
  };

  std::vector<Table> tables_;
};

}  // namespace ludus
