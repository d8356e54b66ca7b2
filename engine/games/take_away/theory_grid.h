#pragma once

#include <functional>
#include <string>

#include "engine/core/scene.h"

namespace ludus::inline engine {

struct GridAxis {
  Message title;
  int first = 0;
  int last = 0;
};

struct GridCell {
  bool safe = false;  // wins for the player who leaves it
  Message text;
};

// The teacher's picture of a game played on two numbers, with the safe pairs marked. Keep to about
// 40 columns and 20 rows.
Scene theory_grid(const GridAxis& across, const GridAxis& down, const Message& caption,
                  const std::function<GridCell(int across, int down)>& cell_at);

}  // namespace ludus::inline engine
