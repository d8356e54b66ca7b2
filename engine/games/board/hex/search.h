#pragma once

#include <optional>
#include <vector>

#include "engine/games/board/hex/grid.h"
#include "engine/solve/position_table.h"

namespace ludus::inline engine::hex {

// Proves who wins, within a budget of cells looked at. Each proof names the empty cells that it
// needs. A move outside them cannot upset it, which rules most moves out unsearched.
template <class Cells>
class Prover {
 public:
  struct Proof {
    bool mover_wins = false;
    Cells needed = 0;
  };

  Prover(const Grid<Cells>& grid, std::int64_t nodes) : grid_(grid), nodes_left_(nodes) {}

  // Of a position that nobody has won yet. None once the budget is spent.
  std::optional<Proof> prove(const Stones<Cells>& stones, int side);

 private:
  std::vector<int> most_promising_first(Cells cells, const Stones<Cells>& stones, int side);

  const Grid<Cells>& grid_;
  std::int64_t nodes_left_;
  PositionTable<Proof> table_;
};

// The plies in which this move forces a win, if that is five or fewer; else zero.
template <class Cells>
int plies_to_near_win(const Grid<Cells>& grid, const Stones<Cells>& stones, int side, int cell);

// Monte Carlo tree search that shares results among all the moves of a simulation (RAVE). It gives
// each empty cell's chance of winning, by cell. The move that it would make is the highest.
template <class Cells>
std::vector<double> win_chances(const Grid<Cells>& grid, const Stones<Cells>& stones, int side,
                                int simulations);

}  // namespace ludus::inline engine::hex
