#include "engine/games/board/sprouts/picture.h"

#include <algorithm>

#include "engine/games/board/bits.h"

namespace ludus::inline engine::sprouts {

Picture::Picture(int dot_count, bool has_crosses) : is_brussels(has_crosses) {
  const double right = paper.x + paper.width;
  const double bottom = paper.y + paper.height;
  walls.add({{paper.x, paper.y},
             {right, paper.y},
             {right, bottom},
             {paper.x, bottom},
             {paper.x, paper.y}});
  const double spread = dot_count == 1 ? 0 : dot_count == 2 ? 166 : 230 + 18 * dot_count;
  for (int dot = 0; dot < dot_count; ++dot) {
    // Clockwise, from the left.
    const double angle = whole_turn * (dot + (dot_count > 2 ? 0.5 : 0)) / dot_count -
                         (dot_count > 2 ? whole_turn / 4 : 0);
    const Point centre = paper.centre() - Point{std::round(spread * std::cos(angle)),
                                                std::round((70 + 7 * dot_count) * std::sin(angle))};
    dots.push_back(centre);
    if (!is_brussels) {
      walls.add({centre});
      gates[end_of(dot)] = {centre, centre, centre};
      continue;
    }
    int arm = 0;
    for (const Point reach : {Point{0, -30}, Point{30, 0}, Point{0, 30}, Point{-30, 0}})
      add_arm(end_of(dot, ++arm), centre + reach);
  }
}

void Picture::add_arm(End end, Point tip) {
  const Point centre = dots[dot_of(end)];
  walls.add({centre, tip});
  gates[end] = {centre, tip, centre};
  arm_tips[end] = tip;
}

// Near the middle, unless there is much more room elsewhere.
void Picture::add_dot_on(const Curve& curve) {
  const double length = length_of(curve);
  double along = 0;
  std::pair<double, std::size_t> best(-1, 1);
  for (std::size_t i = 1; i + 1 < curve.size(); ++i) {
    along += distance(curve[i - 1], curve[i]);
    const double room = std::min(70.0, walls.room_at(curve[i]));
    best = std::max(best, {room * (1 - std::abs(along / length - 0.5)), i});
  }
  const Gate left{curve[best.second - 1], curve[best.second], curve[best.second + 1]};
  const auto dot = static_cast<int>(dots.size());
  const double arm = std::min(22.0, walls.room_at(left.at) * 0.45);
  dots.push_back(left.at);
  walls.add(curve);
  for (const int side : {1, 2}) {
    const Gate gate = side == 1 ? left : left.other_side();
    gates[end_of(dot, side)] = gate;
    if (!is_brussels) continue;
    double reach = arm;
    const auto tip = [&](double out) { return gate.towards(gate.opening() / 2, out); };
    while (reach > hair && !walls.leave_clear({gate.at, tip(2 * reach)})) reach /= 2;
    add_arm(end_of(dot, side), tip(reach));
  }
}

void Picture::add(const Position& before, const Move& move, const Curve& curve) {
  lines.push_back(curve);
  add_dot_on(curve);
  if (is_brussels) return;
  const Point leaving = curve[1];
  const Point arriving = curve[curve.size() - 2];
  for (const End end : {move.from, move.to}) {
    const int dot = dot_of(end);
    const Gate was = gates.at(end);
    const Point neighbour = end == move.from ? leaving : arriving;
    if (before.lives[dot] == 3 && move.from != move.to) {
      gates[end] = {neighbour, was.at, neighbour};
      continue;
    }
    const Gate left = move.from == move.to ? Gate{arriving, was.at, leaving}
                      : end == move.from   ? Gate{was.in, was.at, leaving}
                                           : Gate{arriving, was.at, was.out};
    if (before.lives[dot] == 1) continue;
    gates[end_of(dot, 1)] = left;
    gates[end_of(dot, 2)] = left.other_side();
  }
}

void Picture::add_roughly(const Position& before, const Move& move) {
  const Point from = gates.at(move.from).at;
  const Point to = gates.at(move.to).at;
  const Point middle = halfway(from, to);
  const Point aside{0, middle.y < paper.centre().y ? 30.0 : -30.0};
  is_sketch = true;
  add(before, move, {from, middle + aside - Point{8, 0}, middle + aside + Point{8, 0}, to});
}

const Gate& Picture::gate_of_boundary(const Position& position, int region, int dot) const {
  return gates.at(std::ranges::find_if(position.corners(), [&](const Corner& corner) {
                    return corner.region == region && dot_of(corner.end) == dot;
                  })->end);
}

std::optional<Move> Picture::move_of(const Position& position, const Curve& curve) const {
  const auto corner_at = [&](Point at, Point next) {
    return std::ranges::find_if(position.corners(), [&](const Corner& corner) {
      return gates.at(corner.end).at == at && gates.at(corner.end).faces(next);
    });
  };
  const Point arriving = curve[curve.size() - 2];
  const auto from = corner_at(curve.front(), curve[1]);
  const auto to = corner_at(curve.back(), arriving);
  if (from == position.corners().end() || to == position.corners().end()) return std::nullopt;
  Move move{from->end, to->end};
  if (from->boundary != to->boundary) return move;

  // A loop runs so that the line already at its dot is on its left.
  const Gate& gate = gates.at(move.from);
  if (from == to && gate.out != gate.at && gate.turn_to(curve[1]) < gate.turn_to(arriving))
    return std::nullopt;
  Walls with_curve = walls;
  with_curve.add(curve);
  const std::vector<Gate> left = with_curve.walk({curve[0], curve[1], curve[2]});
  for (const int dot : board::Each{position.others_beside(position.index_of(move.from))}) {
    if (!is_left_of(left, dots[dot])) move.on_right |= 1U << dot;
  }
  return move;
}

}  // namespace ludus::inline engine::sprouts
