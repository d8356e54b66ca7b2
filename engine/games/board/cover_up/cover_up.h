#pragma once

// Cover Up. The players take turns to put one of their own pieces on free squares, turned or
// flipped as they like, and whoever cannot loses. Each has the five tetrominoes, or the twelve
// pentominoes are first dealt by chance or picked in turn.

#include <array>

#include "engine/core/rules.h"
#include "engine/games/board/polyomino.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::cover_up {

using board::Cells;
// One bit for each of the game's pieces.
using Hand = std::uint16_t;

struct Piece {
  char letter;
  Cells shape;
  std::vector<board::Stencil> stencils;
};

struct Position {
  Cells free = 0;
  std::array<Hand, 2> hands = {};
  Hand pool = 0;  // not yet dealt or picked
  std::uint16_t mover = 1;

  Hand hand_of(int player) const { return hands[player - 1]; }
  bool operator==(const Position&) const = default;
};

// With no cells, it hands pieces out: the one that is picked, or the six that player 1 is dealt.
struct Move {
  Cells cells = 0;
  std::uint64_t pieces = 0;
  bool operator==(const Move&) const = default;
};

// The board's size depends on the pieces.
void complete_options(Options& options);

class CoverUp : public GameTypes<Position, Move> {
 public:
  explicit CoverUp(const Options& options);

  int players() const { return 2; }
  Position start() const;
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.mover; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(Position position, const Move& move) const;
  Outcome outcome(const Position& position) const { return stuck_outcome(position.mover, false); }
  std::string move_text(const Move& move) const;
  std::optional<Move> parse_move(std::string_view text) const;

  std::vector<Value> judge_all(const Knowledge& known, std::span<const Move> legal,
                               Effort effort) const;
  int score(const Position& position) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, const Move& move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  // The ways to put any of these pieces on the free cells.
  int places_for(Hand hand, Cells free) const;
  // The cells that they could cover.
  Cells reach_of(Hand hand, Cells free) const;
  bool has_pentominoes() const { return pieces.size() == 12; }

  const int rows;
  const int cols;
  const std::vector<Piece> pieces;

 private:
  bool is_dealt_;
};

}  // namespace ludus::inline engine::cover_up
