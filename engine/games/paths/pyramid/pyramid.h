#pragma once

// Pyramid. The first player marks any brick of the bottom row. Each later mark goes on an unmarked
// brick that touches the last, in the same row or the row above. Whoever marks the top, a1, wins.

#include "engine/games/paths/walk.h"

namespace ludus::inline engine::pyramid {

class Pyramid final : public paths::Walk {
 public:
  explicit Pyramid(const Options& options);

  std::vector<Message> rules() const;
  std::vector<Strategy> strategies() const;

 private:
  Words words() const override;
  void draw_board(Drawing& drawing) const override;
};

}  // namespace ludus::inline engine::pyramid
