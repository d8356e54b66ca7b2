#pragma once

// The lines on the paper, as walls that a new line may not touch. Left and anticlockwise are as
// they look on the screen.

#include <cmath>
#include <map>
#include <numbers>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::inline engine::sprouts {

using Curve = std::vector<Point>;

constexpr double whole_turn = 2 * std::numbers::pi;
// Points lie on a grid this fine, so that the Voronoi builder can take them as whole numbers.
constexpr double steps_per_unit = 1 << 20;
// Lines nearer than this touch.
constexpr double hair = 16 / steps_per_unit;

inline Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
inline Point operator-(Point one, Point other) { return {one.x - other.x, one.y - other.y}; }
inline Point operator*(Point point, double by) { return {point.x * by, point.y * by}; }
inline double inner(Point one, Point other) { return one.x * other.x + one.y * other.y; }
// Positive if `other` points to the left of `way`.
inline double leftward(Point way, Point other) { return way.y * other.x - way.x * other.y; }
inline double distance(Point one, Point other) {
  return std::sqrt(inner(one - other, one - other));
}
inline Point halfway(Point one, Point other) { return (one + other) * 0.5; }
inline Point on_grid(Point point) {
  return Point{std::round(point.x * steps_per_unit), std::round(point.y * steps_per_unit)} *
         (1 / steps_per_unit);
}
double length_of(const Curve& curve);

struct PointOrder {
  bool operator()(Point one, Point other) const {
    return one.x != other.x ? one.x < other.x : one.y < other.y;
  }
};

// A lone point has both its ends the same.
struct Segment {
  Point from;
  Point to;

  Point nearest_to(Point point) const;
  bool is_within(double reach, Point point) const;
  bool ends_at(Point point) const { return from == point || to == point; }
  // Other than at an end that they share.
  bool touches(const Segment& other) const;
};

// The open angle at `at`, on the left of a walk from `in` to `out`. At a lone point all three are
// the same. Turns are anticlockwise from `out`.
struct Gate {
  Point in;
  Point at;
  Point out;

  double opening() const { return in == out ? whole_turn : turn_to(in); }
  double turn_to(Point point) const;
  bool faces(Point point) const;
  Point towards(double turn, double length) const;
  Gate other_side() const { return {out, at, in}; }
  bool operator==(const Gate&) const = default;
};

class Walls {
 public:
  void add(const Curve& curve);
  const std::vector<Segment>& segments() const { return segments_; }

  // It touches neither itself nor a wall, except at its two ends.
  bool leave_clear(const Curve& curve) const;
  // The distance to the nearest wall that does not end here.
  double room_at(Point point) const;
  // Every gate of one boundary, from this one on.
  std::vector<Gate> walk(const Gate& start) const;

 private:
  std::vector<Segment> segments_;
  std::map<Point, std::vector<Point>, PointOrder> neighbours_;
};

// For a point that lies on one side or the other of a whole boundary.
bool is_left_of(const std::vector<Gate>& boundary, Point point);

}  // namespace ludus::inline engine::sprouts
