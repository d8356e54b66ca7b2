#include "engine/games/board/cube_noughts/cube.h"

#include "engine/core/cell.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/last_move.h"
#include "engine/solve/alpha_beta.h"

namespace ludus::inline engine::cube_noughts {

using board::bit;
using board::count;
using board::Each;

namespace {

// All the lines that run one way, so that they are looked at together.
struct Direction {
  int step = 0;
  Cells starts = 0;

  // The first cells of the lines that hold 0, 1, 2, 3 and 4 of `mine`, and none of `theirs`.
  std::array<Cells, 5> by_count(Cells mine, Cells theirs) const {
    const Cells pairs = theirs | theirs >> step;
    const Cells open = starts & ~(pairs | pairs >> 2 * step);
    const Cells one = mine ^ mine >> step;
    const Cells two = mine & mine >> step;
    const Cells odd = one ^ one >> 2 * step;
    const Cells twos = (two ^ two >> 2 * step) | (one & one >> 2 * step);
    const Cells four = two & two >> 2 * step;
    return {open & ~(odd | twos | four), open & odd & ~twos, open & twos & ~odd, open & odd & twos,
            open & four};
  }
  Cells whole(Cells firsts) const {
    firsts |= firsts << step;
    return firsts | firsts << 2 * step;
  }
};

constexpr std::array<Direction, 13> directions = [] {
  std::array<Direction, 13> found;
  // Each of x, y and z falls, stays or rises. The other thirteen ways are these backwards.
  for (int way = 14; way < 27; ++way) {
    const int moves[] = {way % 3 - 1, way / 3 % 3 - 1, way / 9 - 1};
    found[way - 14].step = moves[0] + 4 * moves[1] + 16 * moves[2];
    for (int cell = 0; cell < 64; ++cell) {
      bool fits = true;
      for (int axis = 0; axis < 3; ++axis) {
        const int end = (cell >> 2 * axis & 3) + 3 * moves[axis];
        fits &= end >= 0 && end < 4;
      }
      if (fits) found[way - 14].starts |= bit(cell);
    }
  }
  return found;
}();

Cells lines_holding(Cells mine, Cells theirs, int held) {
  Cells cells = 0;
#pragma GCC unroll 13
  for (const Direction& direction : directions)
    cells |= direction.whole(direction.by_count(mine, theirs)[held]);
  return cells;
}

Position parse_board(const std::string& text) {
  if (text == "empty") return {};
  if (text.size() != 64 || text.find_first_not_of("xo-") != std::string::npos) {
    fail(msg(
        "board={board} is not a board. Give empty, or 64 of x, o and -, row by row from layer 1.",
        text));
  }
  Position position;
  for (int cell = 0; cell < 64; ++cell) {
    if (text[cell] != '-') (text[cell] == 'x' ? position.mine : position.theirs) |= bit(cell);
  }
  const int lead = count(position.mine) - count(position.theirs);
  if (lead != 0 && lead != 1) {
    fail(
        msg("board={board} cannot arise: x starts, so has as many marks as o, or one more.", text));
  }
  if (lead == 1) std::swap(position.mine, position.theirs);
  if (Cube::over(position) || full_lines(position.mine) != 0) {
    fail(msg("board={board} is a finished game. Give one with a move still to make.", text));
  }
  return position;
}

// Looks for a win by threats alone, each of which has one answer. Such wins lie far deeper than a
// full search can see.
class ThreatSearch {
 public:
  explicit ThreatSearch(std::int64_t nodes) : nodes_left_(nodes) {}

  bool wins(const Position& position) {
    if (gaps(position.mine, position.theirs, 3) != 0) return true;
    if (--nodes_left_ < 0 || failed_.find(Hash{}(position)) != nullptr) return false;
    const Cells to_block = gaps(position.theirs, position.mine, 3);
    for (const int cell : Each{gaps(position.mine, position.theirs, 2)}) {
      if ((to_block & ~bit(cell)) == 0 && wins_by(position, cell)) return true;
    }
    failed_.store(Hash{}(position), true);
    return false;
  }

  // The move must leave the other player no line to complete.
  bool wins_by(const Position& position, int cell) {
    const Position after = Cube::play(position, cell);
    const Cells threats = gaps(after.theirs, after.mine, 3);
    return threats != 0 && (count(threats) > 1 || wins(Cube::play(after, board::lowest(threats))));
  }

 private:
  std::int64_t nodes_left_;
  PositionTable<bool> failed_;
};

}  // namespace

const std::vector<Cells>& lines() {
  static const std::vector<Cells> all = [] {
    std::vector<Cells> found;
    for (const Direction& direction : directions) {
      for (const int first : Each{direction.starts}) found.push_back(direction.whole(bit(first)));
    }
    return found;
  }();
  return all;
}

Cells full_lines(Cells cells) { return lines_holding(cells, 0, 4); }
Cells gaps(Cells mine, Cells theirs, int held) { return lines_holding(mine, theirs, held) & ~mine; }

void check_board(Options& options) { parse_board(options.text("board")); }

Cube::Cube(const Options& options) : start_(parse_board(options.text("board"))) {}

void Cube::list_moves(const Position& position, std::vector<int>& moves) const {
  for (const int cell : Each{position.empty()}) moves.push_back(cell);
}

Outcome Cube::outcome(const Position& position) const {
  return {full_lines(position.theirs) != 0 ? other_player(to_move(position)) : 0};
}

std::string Cube::move_text(int cell) const {
  return fmt::format("{}z{}", cell_name(cell % 4, cell / 4 % 4), cell / 16 + 1);
}

void Cube::search_moves(const Position& position, std::vector<int>& moves) const {
  Cells cells = gaps(position.mine, position.theirs, 3);
  if (cells == 0) cells = gaps(position.theirs, position.mine, 3);
  for (const int cell : Each{cells == 0 ? position.empty() : cells}) moves.push_back(cell);
}

// Lines still open to one player only. A three of the mover's is a win, and one of the other
// player's is spent as soon as it is blocked.
int Cube::score(const Position& position) const {
  int total = 0;
  Cells lost = 0;
#pragma GCC unroll 13
  for (const Direction& direction : directions) {
    const auto mine = direction.by_count(position.mine, position.theirs);
    const auto theirs = direction.by_count(position.theirs, position.mine);
    lost |= theirs[4];
    total += 2 * (count(mine[1]) - count(theirs[1] | theirs[3])) +
             9 * (count(mine[2]) - count(theirs[2])) + (mine[3] != 0 ? 300 : 0);
  }
  return lost != 0 ? -won_score : total;
}

std::vector<Value> Cube::judge_all(const Knowledge& known, std::span<const int> legal,
                                   Effort effort) const {
  const Position& position = known.position;
  const std::int64_t to_the_end = legal.size() <= 14   ? SearchBudget::unlimited
                                  : legal.size() <= 32 ? 20'000
                                                       : 0;
  auto values = AlphaBeta<Cube>::values(*this, position, legal, {8'000, to_the_end}, effort);
  ThreatSearch threats(effort == Effort::playing ? 200'000 : 6'000);
  for (std::size_t i = 0; i < legal.size() && effort != Effort::estimating; ++i) {
    if (values[i].certainty == Certainty::exact) continue;
    if (threats.wins(play(position, legal[i]))) {
      values[i] = {-1};
    } else if (threats.wins_by(position, legal[i])) {
      values[i] = {1};
    }
  }
  return values;
}

std::vector<Message> Cube::rules() const {
  return {
      msg("The four boards are the layers of a cube, from top to bottom."),
      msg("Take turns to put your mark in an empty cell."),
      msg("Four in a straight line wins. The line may lie in one layer, or go through all four, "
          "straight down or on a slant."),
      msg("If the cube fills up first, it is a draw.")};
}

Remarks Cube::ending(const Knowledge& known) const {
  const int winner = outcome(known.position).winner;
  if (winner == 0) return {{msg("The cube is full, and nobody has four in a line.")}};
  return {{msg("{player} got four in a line."), winner}};
}

Message cell_words(int cell) {
  return msg("{cell} in layer {layer}", cell_name(cell % 4, cell / 4 % 4), cell / 16 + 1);
}

Message Cube::narrate(const Position&, int cell) const {
  return msg("{player} took {cell}.", cell_words(cell));
}

}  // namespace ludus::inline engine::cube_noughts
