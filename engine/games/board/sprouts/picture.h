#pragma once

// A Sprouts game as it is drawn, and the link between curves and moves.

#include <optional>

#include "engine/games/board/sprouts/position.h"
#include "engine/games/board/sprouts/walls.h"

namespace ludus::inline engine::sprouts {

constexpr Box paper{10, 54, 940, 400};

class Picture {
 public:
  Picture(int dot_count, bool has_crosses);

  // The curve runs from the move's first end to its second.
  void add(const Position& before, const Move& move, const Curve& curve);
  // Draws a move for which no curve was found. The picture is then only a sketch: it may cross
  // itself, and strokes cannot be read against it.
  void add_roughly(const Position& before, const Move& move);

  // What a clear curve does, drawn this way round. None unless it runs between two free ends.
  std::optional<Move> move_of(const Position& position, const Curve& curve) const;
  // The gates of one of a region's boundaries, which is known by its first dot.
  const Gate& gate_of_boundary(const Position& position, int region, int dot) const;
  // Each wall is also a point of some line.
  std::size_t bytes() const { return walls.segments().size() * (sizeof(Segment) + sizeof(Point)); }

  const bool is_brussels;
  bool is_sketch = false;
  Walls walls;
  std::vector<Point> dots;
  std::vector<Curve> lines;
  std::map<End, Gate> gates;
  std::map<End, Point> arm_tips;

 private:
  void add_arm(End end, Point tip);
  void add_dot_on(const Curve& curve);
};

// A clean curve for any legal move. None only if a gap has shrunk to a hair.
std::optional<Curve> route(const Picture& picture, const Position& position, const Move& move);

struct Tracing {
  Move move;
  Curve curve;
  Message problem;  // for the pupil, if it is no move
};

// Snaps a freehand stroke to the ends that it was meant for, and finds which move it makes.
Tracing trace(const Picture& picture, const Position& position, std::span<const Move> legal,
              std::span<const Point> stroke);

}  // namespace ludus::inline engine::sprouts
