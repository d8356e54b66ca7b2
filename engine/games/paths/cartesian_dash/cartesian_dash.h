#pragma once

// Cartesian Dash. The first player marks the bottom left square, a1. Each later mark goes one
// square right, up or diagonally up and right from the last. Whoever marks the top right square
// wins.

#include "engine/games/paths/walk.h"

namespace ludus::inline engine::cartesian_dash {

class CartesianDash final : public paths::Walk {
 public:
  explicit CartesianDash(const Options& options);

  std::vector<Message> rules() const;
  std::vector<Strategy> strategies() const;

 private:
  Words words() const override;
  void draw_board(Drawing& drawing) const override;
};

}  // namespace ludus::inline engine::cartesian_dash
