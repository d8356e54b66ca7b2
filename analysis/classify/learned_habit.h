#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/evidence.h"

namespace ludus::inline analysis {

// A habit that is not in the library. It learns which moves a pupil favours, outright or given one
// of the game's cues, with a Dirichlet-multinomial table for each, and averages the tables. Each
// kind of knowledge has counts of its own, of the moves that it leaves to habit.
class LearnedHabit {
 public:
  // `knowledge` gives each kind's place among the strategies, and must outlive this.
  explicit LearnedHabit(std::span<const std::size_t> knowledge) : knowledge_(knowledge) {}

  // The other three are about the move last looked at.
  void look_at(const Evidence& evidence);
  // How many times likelier than by chance the move is.
  double ratio(std::size_t kind) const { return ratios_[kind]; }
  // The probability of some move of a set.
  double share_of(std::size_t kind, const Evidence& evidence, const MoveMask& members) const;
  void learn(const Evidence& evidence);

 private:
  // A fixed rule, and a preference.
  static constexpr std::array<double, 2> concentrations = {0.05, 0.5};
  using ByConcentration = std::array<double, concentrations.size()>;
  struct Cell {
    std::uint64_t cue;
    std::uint64_t move;
    std::size_t slot;  // in times_, of its count for the first kind
  };
  // One table under one kind of knowledge.
  struct Expert {
    ByConcentration weights;  // over all the tables they add up to 1
    ByConcentration ratios = {};
    double times = 0;
    double legal_times = 0;
  };

  std::span<const Cell> row_for(std::size_t table, const Evidence& evidence) const;

  std::span<const std::size_t> knowledge_;
  std::vector<std::vector<Cell>> tables_;  // each in order of cue
  std::vector<double> times_;
  std::vector<Expert> experts_;  // table by table
  std::vector<double> ratios_;
};

}  // namespace ludus::inline analysis
