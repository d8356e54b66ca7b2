#pragma once

// Hex. The players take turns to put a stone on an empty cell. Player 1 wins by joining the top row
// to the bottom, and player 2 by joining the left column to the right. With `swap`, player 2 may
// answer the first stone by taking it over, reflected in the long diagonal.

#include "engine/core/rules.h"
#include "engine/games/board/hex/grid.h"

namespace ludus::inline engine::hex {

// Any other move is a cell.
constexpr int swap_move = stride * stride;

struct Position {
  Stones stones = {};
  int plies = 0;
  bool is_won = false;

  int side() const { return plies % 2; }
  std::uint64_t key() const { return hash_of(stones[0], stones[1]) + side(); }
};

class Hex : public GameTypes<Position, int> {
 public:
  explicit Hex(const Options& options);

  int players() const { return 2; }
  Position start() const { return {}; }
  bool over(const Position& position) const { return position.is_won; }
  int to_move(const Position& position) const { return position.side() + 1; }
  void list_moves(const Position& position, std::vector<int>& moves) const;
  Position play(Position position, int move) const;
  Outcome outcome(const Position& position) const { return {2 - position.side()}; }
  std::string move_text(int move) const;
  std::optional<int> parse_move(std::string_view text) const;
  std::vector<Value> judge_all(const Knowledge& known, std::span<const int> legal,
                               Effort effort) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, int move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  bool may_swap(const Position& position) const { return swaps_ && position.plies == 1; }

  const Grid grid;

 private:
  // By cell, as if there were no swap.
  std::vector<Value> cell_values(const Position& position, Effort effort) const;

  bool swaps_;
};

}  // namespace ludus::inline engine::hex
