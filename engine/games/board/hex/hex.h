#pragma once

// Hex. The players take turns to put a stone on an empty cell. Player 1 wins by joining the top row
// to the bottom, and player 2 by joining the left column to the right. With `swap`, player 2 may
// answer the first stone by taking it over, reflected in the long diagonal.

#include "engine/core/rules.h"
#include "engine/games/board/hex/grid.h"

namespace ludus::inline engine::hex {

// Any other move is a cell.
template <class Cells>
constexpr int swap_move = stride<Cells> * stride<Cells>;

// Empty for a swap, and for no move.
template <class Cells>
Cells cell_of(std::optional<int> move) {
  return move && *move != swap_move<Cells> ? bit<Cells>(*move) : 0;
}

template <class Cells>
struct Position {
  Stones<Cells> stones = {};
  int plies = 0;
  bool is_won = false;

  int side() const { return plies % 2; }
  std::uint64_t key() const { return hash_of(stones[0], stones[1]) + side(); }
};

template <class Cells>
class Hex;

// Not members, so that each can be instantiated in a file of its own.
template <class Cells>
Scene scene_of(const Hex<Cells>& game, const typename Hex<Cells>::View& view);
template <class Cells>
std::vector<typename Hex<Cells>::Feature> features_of(const Grid<Cells>& grid);

template <class Cells>
class Hex : public GameTypes<Position<Cells>, int> {
 public:
  using Types = GameTypes<Position<Cells>, int>;
  using typename Types::Feature;
  using typename Types::Knowledge;
  using typename Types::Strategy;
  using typename Types::View;

  explicit Hex(const Options& options);

  int players() const { return 2; }
  Position<Cells> start() const { return {}; }
  bool over(const Position<Cells>& position) const { return position.is_won; }
  int to_move(const Position<Cells>& position) const { return position.side() + 1; }
  void list_moves(const Position<Cells>& position, std::vector<int>& moves) const;
  Position<Cells> play(Position<Cells> position, int move) const;
  Outcome outcome(const Position<Cells>& position) const { return {2 - position.side()}; }
  std::string move_text(int move) const;
  std::optional<int> parse_move(std::string_view text) const;
  std::vector<Value> judge_all(const Knowledge& known, std::span<const int> legal,
                               Effort effort) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position<Cells>& position, int move) const;
  Scene scene(const View& view) const { return scene_of(*this, view); }
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const { return features_of(grid); }

  bool may_swap(const Position<Cells>& position) const { return swaps_ && position.plies == 1; }

  const Grid<Cells> grid;

 private:
  // By cell, as if there were no swap.
  std::vector<Value> cell_values(const Position<Cells>& position, Effort effort) const;

  bool swaps_;
};

}  // namespace ludus::inline engine::hex
