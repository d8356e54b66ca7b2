#include "engine/games/board/sprouts/sprouts.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/board/bits.h"

namespace ludus::inline engine::sprouts {

using board::count;
using board::Each;

namespace {

// A loop from a bare dot has no direction, so of its two spellings only one is a move.
bool is_usual_side(std::uint32_t side, std::uint32_t others) {
  return std::pair(count(side), side) <= std::pair(count(others ^ side), others ^ side);
}

// Writes out the position after a move, one boundary at a time.
class Redrawing {
 public:
  Redrawing(const Position& before, const Move& move, bool is_brussels)
      : before_(before), move_(move), is_brussels_(is_brussels) {
    after_.lives = before.lives;
    --after_.lives[dot_of(move.from)];
    --after_.lives[dot_of(move.to)];
    after_.lives[before.dot_count] = is_brussels ? 2 : 1;
    after_.dot_count = before.dot_count + 1;
    after_.plies = before.plies + 1;
  }

  void begin_boundary(int region) {
    region_ = static_cast<std::uint8_t>(region);
    ++boundary_;
  }

  void add(End end) {
    if (after_.lives[dot_of(end)] > 0)
      after_.slots[after_.corner_count++] = {end, boundary_, region_};
  }

  // The corners that a walk meets between these two, which may be the same.
  void add_between(int first, int last) {
    const std::span<const Corner> boundary = before_.boundary_at(first);
    const auto begin = static_cast<int>(boundary.data() - before_.slots.data());
    const auto next = [&](int i) { return i + 1 == begin + std::ssize(boundary) ? begin : i + 1; };
    for (int i = next(first); i != last; i = next(i)) add(before_.slots[i].end);
  }

  // Side 1 is walked forwards, and side 2 backwards.
  void add_line(int side) {
    add_end(side == 1 ? move_.from : move_.to, side);
    add(end_of(before_.dot_count, side));
    if (move_.from != move_.to) add_end(side == 1 ? move_.to : move_.from, side);
  }

  const Position& position() const { return after_; }

 private:
  void add_end(End end, int side) {
    if (is_brussels_) return;
    const bool has_two_sides = after_.lives[dot_of(end)] == 1;
    if (has_two_sides || side == 1) add(end_of(dot_of(end), has_two_sides ? side : 0));
  }

  const Position& before_;
  const Move& move_;
  bool is_brussels_;
  Position after_;
  std::uint8_t boundary_ = 0;
  std::uint8_t region_ = 0;
};

}  // namespace

void check_dots(Options& options) {
  if (options.flag("brussels") && options.integer("dots") > 4)
    fail(msg("dots={dots} is too many with brussels=true. Choose from 1 to 4.",
             options.integer("dots")));
}

std::string dot_name(int dot) { return {static_cast<char>('a' + dot)}; }

std::string end_name(End end) {
  return dot_name(dot_of(end)) + (number_of(end) == 0 ? "" : std::to_string(number_of(end)));
}

Sprouts::Sprouts(const Options& options)
    : dots(options.integer("dots")), is_brussels(options.flag("brussels")) {}

Position Sprouts::start() const {
  Position position{.dot_count = static_cast<std::uint8_t>(dots)};
  for (std::uint8_t dot = 0; dot < dots; ++dot) {
    position.lives[dot] = is_brussels ? 4 : 3;
    for (int arm = is_brussels ? 1 : 0; arm <= (is_brussels ? 4 : 0); ++arm)
      position.slots[position.corner_count++] = {end_of(dot, arm), dot};
  }
  return position;
}

bool Sprouts::can_join(const Position& position, int one_index, int other_index) const {
  const Corner& one = position.slots[one_index];
  const Corner& other = position.slots[other_index];
  if (one.region != other.region) return false;
  if (is_brussels) return one_index != other_index;
  return dot_of(one.end) != dot_of(other.end) || position.lives[dot_of(one.end)] >= 2;
}

std::uint32_t Sprouts::usable_corners(const Position& position) const {
  // A line uses two lives of one region. A dot's two corners share its one life.
  std::array<std::uint8_t, most_dots> lives = {};
  std::array<std::uint32_t, most_dots> counted = {};
  for (const Corner& corner : position.corners()) {
    const int dot = dot_of(corner.end);
    if (is_brussels) {
      ++lives[corner.region];
    } else if (!board::has(counted[corner.region], dot)) {
      lives[corner.region] += position.lives[dot];
    }
    counted[corner.region] |= 1U << dot;
  }
  std::uint32_t usable = 0;
  for (int i = 0; i < position.corner_count; ++i)
    usable |= lives[position.slots[i].region] >= 2 ? 1U << i : 0;
  return usable;
}

void Sprouts::list_moves(const Position& position, std::vector<Move>& moves) const {
  for (int one = 0; one < position.corner_count; ++one) {
    const Corner& from = position.slots[one];
    const std::uint32_t others = position.others_beside(one);
    for (int other = 0; other < position.corner_count; ++other) {
      const Corner& to = position.slots[other];
      if (to.end < from.end || !can_join(position, one, other)) continue;
      const bool is_bare_loop = one == other && position.lives[dot_of(from.end)] == 3;
      const std::uint32_t parted = from.boundary == to.boundary ? others : 0;
      std::uint32_t side = 0;
      do {
        if (!is_bare_loop || is_usual_side(side, parted)) moves.push_back({from.end, to.end, side});
        side = (side - parted) & parted;
      } while (side != 0);
    }
  }
}

Position Sprouts::play(const Position& position, const Move& move) const {
  const int from = position.index_of(move.from);
  const int to = position.index_of(move.to);
  const int region = position.slots[from].region;
  const int new_region = position.plies + 1;
  Redrawing after(position, move, is_brussels);
  for (int i = 0; i < position.corner_count;) {
    const std::span<const Corner> boundary = position.boundary_at(i);
    i += static_cast<int>(boundary.size());
    const Corner& first = boundary.front();
    if (first.boundary == position.slots[from].boundary ||
        first.boundary == position.slots[to].boundary)
      continue;
    const bool is_cut_off =
        first.region == region && board::has(move.on_right, first_dot_of(boundary));
    after.begin_boundary(is_cut_off ? new_region : first.region);
    for (const Corner& corner : boundary) after.add(corner.end);
  }
  after.begin_boundary(region);
  after.add_line(1);
  if (position.slots[from].boundary == position.slots[to].boundary) {
    after.add_between(to, from);
    after.begin_boundary(new_region);
    after.add_line(2);
    if (from != to) after.add_between(from, to);
  } else {
    after.add_between(to, to);
    after.add_line(2);
    after.add_between(from, from);
  }
  return after.position();
}

std::string Sprouts::move_text(const Move& move) const {
  std::string text = end_name(move.from) + end_name(move.to) + (move.on_right != 0 ? "x" : "");
  for (const int dot : Each{move.on_right}) text += dot_name(dot);
  return text;
}

std::vector<Message> Sprouts::rules() const {
  const Message no_crossing = msg("Your line may bend, but it may not cross or touch any line.");
  const Message losing = msg("If you cannot draw a line, you lose.");
  if (is_brussels) {
    return {msg("Take turns to draw a line between two free arms of the crosses."), no_crossing,
            msg("A short bar is put across your line. It gives two new arms."), losing};
  }
  return {msg("Take turns to draw a line from a dot to another dot, or back to the same one."),
          no_crossing, msg("A new dot is put on your line."),
          msg("A dot is full when three lines end at it. A new dot already has two."), losing};
}

Remarks Sprouts::ending(const Knowledge& known) const {
  return {{msg("{player} could not draw another line."), to_move(known.position)}};
}

Message Sprouts::narrate(const Position& position, const Move& move) const {
  const std::string from = dot_name(dot_of(move.from));
  const std::string to = dot_name(dot_of(move.to));
  const std::string made = dot_name(position.dot_count);
  return from == to ? msg("{player} drew a loop from {from}, and made {dot}.", from, made)
                    : msg("{player} joined {from} to {to}, and made {dot}.", from, to, made);
}

}  // namespace ludus::inline engine::sprouts
