#pragma once

// Dominoes and Plates. The players take turns to put the same piece on free squares of a grid, and
// whoever cannot loses. A move is the cells that it covers.

#include "engine/core/rules.h"
#include "engine/games/board/polyomino.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::dominoes {

using board::Cells;

struct Position {
  Cells free = 0;
  std::uint64_t placed = 0;
  bool operator==(const Position&) const = default;
};

struct Piece {
  Cells shape;
  int solved_cells;  // a position with no more usable cells than this is searched to the end
};
constexpr Piece domino{0x3, 30};
constexpr Piece plate{0x303, 64};

class Placing : public GameTypes<Position, Cells> {
 public:
  explicit Placing(const Options& options, Piece piece = domino);

  int players() const { return 2; }
  Position start() const { return {board::rectangle(rows, cols)}; }
  bool over(const Position& position) const { return usable(position) == 0; }
  int to_move(const Position& position) const { return static_cast<int>(position.placed % 2) + 1; }
  void list_moves(const Position& position, std::vector<Cells>& moves) const;
  Position play(const Position& position, Cells move) const {
    return {position.free & ~move, position.placed + 1};
  }
  Outcome outcome(const Position& position) const {
    return stuck_outcome(to_move(position), false);
  }
  std::string move_text(Cells move) const { return board::cells_text(move); }
  std::optional<Cells> parse_move(std::string_view text) const { return board::parse_cells(text); }

  std::vector<Value> judge_all(const Knowledge& known, std::span<const Cells> legal,
                               Effort effort) const;
  int score(const Position& position) const;
  std::uint64_t search_key(const Position& position) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Cells move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const int rows;
  const int cols;

 private:
  bool has_plates() const { return piece_.shape == plate.shape; }
  // The cells that some move could cover.
  Cells usable(const Position& position) const;
  bool loses_to_mirror(const Position& position) const;

  Piece piece_;
  std::vector<board::Stencil> stencils_;
};

}  // namespace ludus::inline engine::dominoes
