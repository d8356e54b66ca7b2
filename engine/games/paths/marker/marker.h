#pragma once

// Marker. The first player puts a marker in the top row. Each move takes it left, right or down,
// never straight back. Whoever moves it down out of the bottom row, to the last place, wins.

#include "engine/games/paths/walk.h"

namespace ludus::inline engine::marker {

class Marker final : public paths::Walk {
 public:
  explicit Marker(const Options& options);

  std::vector<Message> rules() const;
  std::vector<Strategy> strategies() const;

 private:
  Words words() const override;
  void draw_board(Drawing& drawing) const override;
  void draw_end(Drawing& drawing, Point centre, double radius) const override;
};

}  // namespace ludus::inline engine::marker
