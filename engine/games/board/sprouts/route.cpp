// Finds a curve for a move. The shortest way through the channels may leave a group of dots on the
// wrong side. That group is then tied to the proper side by a wall that is never shown, and the
// search is made again. A tie joins two separate things, so it never cuts the region in two.

#include <algorithm>
#include <tuple>

#include "engine/games/board/bits.h"
#include "engine/games/board/sprouts/channels.h"
#include "engine/games/board/sprouts/picture.h"
#include "engine/games/board/sprouts/relax.h"

namespace ludus::inline engine::sprouts {
namespace {

// The turn towards a point, kept well inside the gate.
double turn_within(const Gate& gate, Point target) {
  const double turn = gate.turn_to(target);
  if (gate.out == gate.at) return turn;
  const double opening = gate.opening();
  const bool is_nearer_out = turn > (opening + whole_turn) / 2;
  return std::clamp(is_nearer_out ? 0 : turn, opening / 4, opening * 3 / 4);
}

class Router {
 public:
  Router(const Picture& picture, const Position& position, const Move& move)
      : picture_(picture),
        position_(position),
        move_(move),
        with_ties_(picture.walls),
        to_avoid_(picture.walls) {
    const Gate& from = picture.gates.at(move.from);
    const Gate& to = picture.gates.at(move.to);
    if (move.from != move.to) {
      first_ = add_stub(from, turn_within(from, to.at));
      last_ = add_stub(to, turn_within(to, from.at));
      return;
    }
    const double turn = move.on_right == 0
                            ? add_prop(from)
                            : turn_within(from, picture.dots[board::lowest(move.on_right)]);
    first_ = add_stub(from, turn + from.opening() / 8);
    last_ = add_stub(from, turn - from.opening() / 8);
  }

  std::optional<Curve> find() {
    for (int ties = 0; ties <= most_dots; ++ties) {
      const Channels channels(with_ties_);
      Curve curve = channels.path({&first_, 1}, {&last_, 1});
      curve.insert(curve.begin(), first_.in);
      curve.push_back(last_.in);
      const std::optional<Move> made = curve.size() > 2 ? move_made_by(curve) : std::nullopt;
      if (!made) break;
      if (*made == move_) {
        Curve clean = relaxed(curve, to_avoid_);
        return move_made_by(clean) == move_ ? clean : curve;
      }
      if (made->on_right == move_.on_right ||
          !tie(channels, board::lowest(made->on_right ^ move_.on_right)))
        break;
    }
    return std::nullopt;
  }

 private:
  std::optional<Move> move_made_by(const Curve& curve) const {
    return picture_.walls.leave_clear(curve) ? picture_.move_of(position_, curve) : std::nullopt;
  }

  // The start of the curve. It gives even a bare dot a left side and a right.
  Gate add_stub(const Gate& gate, double turn) {
    const Point tip = gate.towards(turn, std::min(10.0, with_ties_.room_at(gate.at) / 3));
    with_ties_.add({gate.at, tip});
    return {gate.at, tip, gate.at};
  }

  // Holds an empty loop open, on the side with most room. Returns the turn to that side.
  double add_prop(const Gate& gate) {
    std::tuple<double, double, double> best(-1, 0, 0);
    for (int way = 0; way < 12; ++way) {
      const double share = gate.out == gate.at ? way / 12.0 : 0.25 + way / 22.0;
      const double turn = share * gate.opening();
      double length = 64;
      while (length > hair && !with_ties_.leave_clear({gate.at, gate.towards(turn, 1.5 * length)}))
        length *= 0.7;
      best = std::max(best, {with_ties_.room_at(gate.towards(turn, length)), turn, length});
    }
    const auto [room, turn, length] = best;
    with_ties_.add({gate.at, gate.towards(turn, length)});
    to_avoid_.add({gate.towards(turn, length)});
    return turn;
  }

  bool tie(const Channels& channels, int dot) {
    // The walk from the first stub to the last will be on the curve's right.
    const std::vector<Gate> own = with_ties_.walk(first_);
    const auto turning = std::ranges::find(own, last_);
    if (turning == own.end()) return false;
    const std::span<const Gate> side = board::has(move_.on_right, dot)
                                           ? std::span(own.begin() + 1, turning)
                                           : std::span(turning + 1, own.end());
    const int region = position_.slots[position_.index_of(move_.from)].region;
    const Curve wall =
        channels.path(side, with_ties_.walk(picture_.gate_of_boundary(position_, region, dot)));
    if (wall.empty() || !with_ties_.leave_clear(wall)) return false;
    with_ties_.add(wall);
    return true;
  }

  const Picture& picture_;
  const Position& position_;
  const Move& move_;
  Walls with_ties_;
  Walls to_avoid_;
  Gate first_;
  Gate last_;
};

}  // namespace

std::optional<Curve> route(const Picture& picture, const Position& position, const Move& move) {
  if (picture.is_sketch) return std::nullopt;
  return Router(picture, position, move).find();
}

}  // namespace ludus::inline engine::sprouts
