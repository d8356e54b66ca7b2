#pragma once

// Noughts and crosses in a cube of 4 by 4 by 4: four in a straight line wins. Player 1 is x and
// starts. Cell 16 × layer + 4 × row + column is one bit.

#include <array>

#include "engine/core/rules.h"
#include "engine/games/board/bits.h"

namespace ludus::inline engine::cube_noughts {

using Cells = std::uint64_t;

const std::vector<Cells>& lines();
// The cells of every full line among these.
Cells full_lines(Cells cells);
// The empty cells of the lines that hold this many of `mine` and none of `theirs`.
Cells gaps(Cells mine, Cells theirs, int held);

struct Position {
  Cells mine = 0;  // the mover's
  Cells theirs = 0;

  Cells empty() const { return ~(mine | theirs); }
  bool operator==(const Position&) const = default;
};

// Throws an Error unless a game could go on from the option `board`.
void check_board(Options& options);

class Cube : public GameTypes<Position, int> {
 public:
  explicit Cube(const Options& options);

  int players() const { return 2; }
  Position start() const { return start_; }
  static bool over(const Position& position) {
    return position.empty() == 0 || full_lines(position.theirs) != 0;
  }
  int to_move(const Position& position) const { return board::count(position.empty()) % 2 + 1; }
  void list_moves(const Position& position, std::vector<int>& moves) const;
  static Position play(const Position& position, int cell) {
    return {position.theirs, position.mine | board::bit(cell)};
  }
  Outcome outcome(const Position& position) const;
  std::string move_text(int cell) const;

  std::vector<Value> judge_all(const Knowledge& known, std::span<const int> legal,
                               Effort effort) const;
  int score(const Position& position) const;
  void search_moves(const Position& position, std::vector<int>& moves) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, int cell) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

 private:
  Position start_;
};

// "b2 in layer 3"
Message cell_words(int cell);

}  // namespace ludus::inline engine::cube_noughts
