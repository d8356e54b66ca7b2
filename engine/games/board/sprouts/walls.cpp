#include "engine/games/board/sprouts/walls.h"

#include <algorithm>

namespace ludus::inline engine::sprouts {
namespace {

double heading(Point way) { return std::atan2(-way.y, way.x); }

bool straddles(const Segment& segment, const Segment& line) {
  const Point way = line.to - line.from;
  return leftward(way, segment.from - line.from) * leftward(way, segment.to - line.from) < 0;
}

bool grazes(const Segment& segment, Point point) {
  return !segment.ends_at(point) && distance(segment.nearest_to(point), point) < hair;
}

}  // namespace

double length_of(const Curve& curve) {
  double length = 0;
  for (std::size_t i = 1; i < curve.size(); ++i) length += distance(curve[i - 1], curve[i]);
  return length;
}

Point Segment::nearest_to(Point point) const {
  const Point way = to - from;
  const double along = inner(point - from, way);
  if (along <= 0) return from;
  return along >= inner(way, way) ? to : from + way * (along / inner(way, way));
}

bool Segment::is_within(double reach, Point point) const {
  return point.x + reach >= std::min(from.x, to.x) && point.x - reach <= std::max(from.x, to.x) &&
         point.y + reach >= std::min(from.y, to.y) && point.y - reach <= std::max(from.y, to.y);
}

bool Segment::touches(const Segment& other) const {
  return (straddles(*this, other) && straddles(other, *this)) || grazes(*this, other.from) ||
         grazes(*this, other.to) || grazes(other, from) || grazes(other, to);
}

double Gate::turn_to(Point point) const {
  const double turn = heading(point - at) - heading(out - at);
  return turn < 0 ? turn + whole_turn : turn;
}

bool Gate::faces(Point point) const {
  return out == at || (turn_to(point) > 0 && turn_to(point) < opening());
}

Point Gate::towards(double turn, double length) const {
  const double angle = heading(out - at) + turn;
  return on_grid(at + Point{std::cos(angle), -std::sin(angle)} * length);
}

void Walls::add(const Curve& curve) {
  if (curve.size() == 1) segments_.push_back({curve[0], curve[0]});
  for (std::size_t i = 1; i < curve.size(); ++i) {
    segments_.push_back({curve[i - 1], curve[i]});
    neighbours_[curve[i - 1]].push_back(curve[i]);
    neighbours_[curve[i]].push_back(curve[i - 1]);
  }
}

bool Walls::leave_clear(const Curve& curve) const {
  for (std::size_t i = 1; i < curve.size(); ++i) {
    const Segment step{curve[i - 1], curve[i]};
    const bool is_last = i + 1 == curve.size();
    const double reach = distance(step.from, step.to) + hair;
    for (const Segment& wall : segments_) {
      if (!wall.is_within(reach, step.to)) continue;
      if (wall.touches(step) || (!is_last && wall.ends_at(step.to))) return false;
    }
    for (std::size_t earlier = 0; earlier < i; ++earlier) {
      const bool closes_loop = is_last && earlier == 0 && i > 2;
      if (curve[earlier] == step.to && !closes_loop) return false;
      if (earlier > 0 && step.touches({curve[earlier - 1], curve[earlier]})) return false;
    }
  }
  return true;
}

double Walls::room_at(Point point) const {
  double room = board_width;
  for (const Segment& wall : segments_) {
    if (wall.is_within(room, point) && !wall.ends_at(point))
      room = std::min(room, distance(wall.nearest_to(point), point));
  }
  return room;
}

std::vector<Gate> Walls::walk(const Gate& start) const {
  std::vector<Gate> gates = {start};
  while (start.out != start.at) {
    const Gate back{gates.back().at, gates.back().out, gates.back().at};
    if (back.in == start.in && back.at == start.at) break;
    // The sharpest left turn is the furthest anticlockwise from the way back.
    const Point out = std::ranges::max(neighbours_.at(back.at), {},
                                       [&](Point next) { return back.turn_to(next); });
    gates.push_back({back.in, back.at, out});
    if (gates.size() > 2 * segments_.size()) break;
  }
  return gates;
}

bool is_left_of(const std::vector<Gate>& boundary, Point point) {
  double area = 0;
  bool is_inside = false;
  for (const Gate& gate : boundary) {
    const Point from = gate.at - point;
    const Point to = gate.out - point;
    area += leftward(from, to);
    if ((from.y > 0) != (to.y > 0) && (leftward(from, to) > 0) == (from.y > 0))
      is_inside = !is_inside;
  }
  return is_inside == (area > 0);
}

}  // namespace ludus::inline engine::sprouts
