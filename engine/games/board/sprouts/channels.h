#pragma once

#include <span>

#include "engine/games/board/sprouts/walls.h"

namespace ludus::inline engine::sprouts {

// The paths that run midway between the walls: their Voronoi diagram. It reaches through every gap,
// however narrow.
class Channels {
 public:
  explicit Channels(const Walls& walls);

  // From one of these gates to one of those, preferring short and wide ways. Empty if they are in
  // different regions.
  Curve path(std::span<const Gate> from, std::span<const Gate> to) const;

 private:
  struct Node {
    Point at;
    double room;
    std::vector<int> neighbours;
  };

  void link(int one, int other);

  std::vector<Node> nodes_;
  // The nodes that a straight line from each wall's end can reach.
  std::multimap<Point, int, PointOrder> spokes_;
};

}  // namespace ludus::inline engine::sprouts
