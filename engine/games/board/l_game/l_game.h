#pragma once

// The L game. On a board of 4 by 4, move your L to a new place, and then one of the two neutral
// pieces if you wish. A player who cannot move their L loses. A third repetition is a draw.

#include <array>

#include "engine/core/rules.h"
#include "engine/games/board/polyomino.h"
#include "engine/solve/backward_analysis.h"

namespace ludus::inline engine::l_game {

// Four rows of board::Cells.
using Cells = std::uint32_t;
constexpr Cells whole_board = 0x0F0F0F0F;
constexpr Cells central_cells = 0x00060600;

struct Position {
  std::array<Cells, 2> ells = {};
  Cells neutrals = 0;
  std::uint16_t mover = 1;
  std::uint16_t is_drawn = 0;

  Cells ell_of(int player) const { return ells[player - 1]; }
  bool operator==(const Position&) const = default;
};

struct Move {
  Cells ell = 0;
  Cells neutral_from = 0;  // both empty if neither moves
  Cells neutral_to = 0;
  bool operator==(const Move&) const = default;
};

class LGame : public GameTypes<Position, Move> {
 public:
  explicit LGame(const Options& options);

  int players() const { return 2; }
  Position start() const;
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.mover; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(Position position, const Move& move) const;
  Position look_back(Position position, std::span<const Ply> history) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(const Move& move) const;
  std::optional<Move> parse_move(std::string_view text) const;
  std::vector<Value> judge_all(const Knowledge& known, std::span<const Move> legal, Effort) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, const Move& move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  // Where the mover's L can go, and how many such places there are.
  std::vector<board::Cells> places(const Position& position) const;
  int place_count(const Position& position) const;

  const bool neutrals_move;

 private:
  std::vector<board::Stencil> stencils_;
  SolvedGraph<Position, Move> graph_;
};

}  // namespace ludus::inline engine::l_game
