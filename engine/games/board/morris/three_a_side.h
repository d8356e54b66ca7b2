#pragma once

#include <array>

#include "engine/games/board/morris/plan.h"
#include "engine/solve/backward_analysis.h"

namespace ludus::inline engine::morris {

// Every ending of three men against three, in which the next mill wins.
class ThreeASide {
 public:
  ThreeASide(const Plan& plan, bool flying);

  // For the player who has just moved, making no mill.
  Value value_of_move_to(Points movers, Points waiting) const {
    return analysis_.value_of_move_to(number_of(movers, waiting));
  }
  std::size_t bytes() const { return analysis_.bytes(); }

 private:
  std::uint32_t rank_of(Points trio) const;
  // Positions that differ in the mover's men lie together, as the parents of a position do.
  std::uint32_t number_of(Points movers, Points waiting) const {
    return rank_of(waiting) * static_cast<std::uint32_t>(trios_.size()) + rank_of(movers);
  }

  std::vector<Points> trios_;  // in rising order
  BackwardAnalysis analysis_;
};

}  // namespace ludus::inline engine::morris
