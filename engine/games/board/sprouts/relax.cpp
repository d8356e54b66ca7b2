#include "engine/games/board/sprouts/relax.h"

#include <algorithm>

namespace ludus::inline engine::sprouts {
namespace {

// A curve rounds a lone dot at the difference of these, which leaves room for later lines.
constexpr double push_reach = 100;
constexpr double tension = 25;

// What lies round one point of the curve and its two segments.
class Surroundings {
 public:
  Surroundings(const Curve& curve, std::size_t index, const Walls& walls)
      : curve_(curve),
        before_(curve[index - 1]),
        point_(curve[index]),
        after_(curve[index + 1]),
        longer_(std::max(distance(before_, point_), distance(point_, after_))) {
    const double reach = push_reach + longer_;
    for (const Segment& wall : walls.segments()) {
      if (wall.is_within(reach, point_)) meet(wall, true);
    }
    // The curve's own parts push only where it has doubled back.
    for (const int step : {-1, 1}) {
      double along = 0;
      for (std::size_t i = index + step; i + step < curve.size(); i += step) {
        along += distance(curve[i - step], curve[i]);
        const Segment own{curve[i], curve[i + step]};
        if (own.is_within(reach, point_)) meet(own, along > 2.5 * distance(point_, curve[i]));
      }
    }
  }

  // The point can move this far with nothing touched.
  double room() const { return room_; }

  // To where the pull of its neighbours would balance the push from each side.
  Point wanted_step() const {
    const double chord = distance(after_, before_);
    const Point way = (after_ - before_) * (1 / chord);
    const Point pull = halfway(before_, after_) - point_;
    const double give = chord * chord / (8 * tension);
    const double aside = (leftward(way, pull) + give * (right_.force - left_.force)) /
                         (1 + give * (right_.growth + left_.growth));
    return way * inner(way, pull) + Point{way.y, -way.x} * aside;
  }

 private:
  struct Push {
    double force = 0;
    double growth = 0;  // of the force, for each unit nearer
  };

  void meet(const Segment& wall, bool pushes) {
    const Point nearest_on_wall = wall.nearest_to(point_);
    note(point_, nearest_on_wall, pushes);
    // From afar the two segments are as good as a point, and then cannot limit its room by much.
    if (const double gap = distance(point_, nearest_on_wall); gap > 2 * longer_) {
      room_ = std::min(room_, gap - longer_);
      return;
    }
    for (const Point corner : {wall.from, wall.to}) {
      for (const Point neighbour : {before_, after_}) {
        if (corner == neighbour) continue;
        const Point nearest = Segment{neighbour, point_}.nearest_to(corner);
        note(nearest, corner, pushes && nearest != neighbour);
      }
    }
  }

  void note(Point on_curve, Point on_wall, bool pushes) {
    const double gap = distance(on_curve, on_wall);
    room_ = std::min(room_, gap);
    if (!pushes || on_wall == curve_.front() || on_wall == curve_.back()) return;
    const double to_end =
        std::min(distance(on_curve, curve_.front()), distance(on_curve, curve_.back()));
    const double reach = std::min(push_reach, 1.2 * to_end);
    Push& push = leftward(after_ - before_, on_wall - on_curve) > 0 ? left_ : right_;
    if (reach / gap - 1 > push.force) push = {reach / gap - 1, reach / (gap * gap)};
  }

  const Curve& curve_;
  Point before_;
  Point point_;
  Point after_;
  double longer_;  // of the two segments
  double room_ = push_reach;
  Push left_;
  Push right_;
};

void space_out(Curve& curve, double spacing, const Walls& walls) {
  for (std::size_t i = 1; i < curve.size(); ++i) {
    const auto place = curve.begin() + static_cast<std::ptrdiff_t>(i);
    if (distance(curve[i - 1], curve[i]) > 1.5 * spacing) {
      curve.insert(place, halfway(curve[i - 1], curve[i]));
      --i;
    } else if (i + 1 < curve.size() && curve.size() > 8 &&
               distance(curve[i - 1], curve[i + 1]) < 1.2 * spacing) {
      const Point on_chord = Segment{curve[i - 1], curve[i + 1]}.nearest_to(curve[i]);
      if (distance(on_chord, curve[i]) < Surroundings(curve, i, walls).room() / 3)
        curve.erase(place);
    }
  }
}

void pull(Curve& curve, const Walls& walls) {
  for (std::size_t i = 1; i + 1 < curve.size(); ++i) {
    const Surroundings around(curve, i, walls);
    const Point step = around.wanted_step();
    const double length = distance(step, {});
    const double most = around.room() * 0.45;
    if (length > 0) curve[i] = curve[i] + step * std::min(0.9, most / length);
  }
}

}  // namespace

// Few points move fast, and many make it smooth.
Curve relaxed(Curve curve, const Walls& walls) {
  for (const auto& [spacing, rounds] : {std::pair(50, 18), {25, 10}, {12, 8}}) {
    for (int round = 0; round < rounds; ++round) {
      if (round % 2 == 0) space_out(curve, spacing, walls);
      pull(curve, walls);
    }
  }
  for (Point& point : curve) point = on_grid(point);
  return curve;
}

}  // namespace ludus::inline engine::sprouts
