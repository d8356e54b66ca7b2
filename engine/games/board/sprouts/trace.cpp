#include <algorithm>

#include "engine/games/board/sprouts/picture.h"

namespace ludus::inline engine::sprouts {
namespace {

constexpr double snap_reach = 36;
// A line this near to a dot's centre looks as if it went through it.
constexpr double through_a_dot = 7;

// Even steps, which lose the tremor of a slow hand and fill in the leaps of a fast one.
Curve evened(std::span<const Point> stroke) {
  constexpr double step = 6;
  const Box inside = paper.inset(4);
  Curve curve;
  for (Point point : stroke) {
    point = {std::clamp(point.x, inside.x, inside.x + inside.width),
             std::clamp(point.y, inside.y, inside.y + inside.height)};
    if (curve.empty()) curve.push_back(point);
    const Point last = curve.back();
    const auto steps = static_cast<int>(distance(last, point) / step);
    for (int i = 1; i <= steps; ++i)
      curve.push_back(on_grid(last + (point - last) * (1.0 * i / steps)));
  }
  return curve;
}

std::optional<Point> free_end_near(const Picture& picture, const Position& position, Point point) {
  std::optional<Point> nearest;
  for (const Corner& corner : position.corners()) {
    const Point at = picture.gates.at(corner.end).at;
    if (distance(at, point) < (nearest ? distance(*nearest, point) : snap_reach)) nearest = at;
  }
  return nearest;
}

// Starts the curve at the end itself, less any overshoot, and any wobble within `slack` of it.
void snap_start(Curve& curve, Point end, double slack) {
  const auto gap = [&](Point point) { return distance(point, end); };
  const auto away = std::ranges::find_if(curve, [&](Point at) { return gap(at) > snap_reach; });
  auto kept = std::ranges::min_element(curve.begin(), away, {}, gap);
  while (kept != curve.end() && gap(*kept) < slack) ++kept;
  curve.insert(curve.erase(curve.begin(), kept), end);
}

Message problem_at(const Picture& picture, Point point) {
  if (picture.is_brussels) return msg("Start and finish your line at the tip of a free arm.");
  const bool is_full = std::ranges::any_of(
      picture.dots, [&](Point dot) { return distance(dot, point) < snap_reach; });
  return is_full ? msg("That dot is full: it already has three lines.")
                 : msg("Start and finish your line on a dot.");
}

bool runs_through_a_dot(const Picture& picture, const Position& position, const Curve& curve) {
  for (int dot = 0; dot < position.dot_count; ++dot) {
    const Point centre = picture.dots[dot];
    if (centre == curve.front() || centre == curve.back() || picture.is_brussels) continue;
    // A dot with lines is guarded by them, and a narrow gap beside it must stay usable.
    const auto is_on_it = [&](Point point) { return distance(point, centre) < through_a_dot; };
    if (position.lives[dot] == 3 && std::ranges::any_of(curve, is_on_it)) return true;
  }
  return false;
}

Tracing trace_snapped(const Picture& picture, const Position& position, std::span<const Move> legal,
                      Curve curve) {
  if (curve.size() < (curve.front() == curve.back() ? 8U : 3U))
    return {.problem = msg("That line is too short. Draw it bigger.")};
  if (runs_through_a_dot(picture, position, curve))
    return {.problem = msg("Your line goes through a dot. Go round it.")};
  if (!Walls().leave_clear(curve)) return {.problem = msg("Your line crosses itself. Try again.")};
  if (!picture.walls.leave_clear(curve))
    return {.problem = msg("Your line crosses another line. Find a way round.")};
  for (int way = 0; way < 2; ++way) {
    const std::optional<Move> move = picture.move_of(position, curve);
    if (move && std::ranges::count(legal, *move) > 0) return {*move, std::move(curve)};
    std::ranges::reverse(curve);
  }
  return {.problem = picture.is_brussels
                         ? msg("An arm takes only one line. Join two different arms.")
                         : msg("A loop needs two free ends, and that dot has only one.")};
}

}  // namespace

Tracing trace(const Picture& picture, const Position& position, std::span<const Move> legal,
              std::span<const Point> stroke) {
  constexpr std::size_t most_points = 3000;
  if (picture.is_sketch || stroke.size() < 2)
    return {.problem = msg("Tap the two ends to join them.")};
  const Curve drawn = evened(stroke);
  if (drawn.size() > most_points)
    return {.problem = msg("That line is too long. Draw a simpler one.")};
  const std::optional<Point> from = free_end_near(picture, position, stroke.front());
  const std::optional<Point> to = free_end_near(picture, position, stroke.back());
  if (!from || !to) return {.problem = problem_at(picture, from ? stroke.back() : stroke.front())};

  // In a crowded place, a generous snap could itself cut across a line.
  Message first_problem;
  for (const double slack : {16.0, 8.0, 1.0}) {
    Curve curve = drawn;
    for (const Point end : {*from, *to}) {
      snap_start(curve, end, slack);
      std::ranges::reverse(curve);
    }
    Tracing traced = trace_snapped(picture, position, legal, std::move(curve));
    if (traced.problem.empty()) return traced;
    if (first_problem.empty()) first_problem = traced.problem;
  }
  return {.problem = first_problem};
}

}  // namespace ludus::inline engine::sprouts
