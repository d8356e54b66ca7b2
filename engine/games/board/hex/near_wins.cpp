// Finds the wins that are near enough for the look-ahead strategies to see.

#include "engine/games/board/hex/search.h"

namespace ludus::inline engine::hex {
namespace {

template <class Cells>
bool holds(const Grid<Cells>& grid, const Stones<Cells>& stones, int side, int moves_left);

// With the side to move.
template <class Cells>
bool forces(const Grid<Cells>& grid, const Stones<Cells>& stones, int side, int moves_left) {
  if (grid.on_paths(stones, side, 1) != 0) return true;
  bool found = false;
  for_each_cell(moves_left > 1 ? grid.on_paths(stones, side, moves_left) : 0, [&](int cell) {
    found = found || holds(grid, with_stone(stones, side, cell), side, moves_left - 1);
  });
  return found;
}

// With the other side to move, which may block, or gain time by a threat of its own.
template <class Cells>
bool holds(const Grid<Cells>& grid, const Stones<Cells>& stones, int side, int moves_left) {
  const Cells blocks = grid.on_paths(stones, side, moves_left);
  if (blocks == 0 || grid.on_paths(stones, 1 - side, 1) != 0) return false;
  bool held = true;
  for_each_cell(blocks | grid.on_paths(stones, 1 - side, moves_left), [&](int cell) {
    held = held && forces(grid, with_stone(stones, 1 - side, cell), side, moves_left);
  });
  return held;
}

}  // namespace

template <class Cells>
int plies_to_near_win(const Grid<Cells>& grid, const Stones<Cells>& stones, int side, int cell) {
  const Stones<Cells> after = with_stone(stones, side, cell);
  if (grid.joins(after[side], side)) return 1;
  for (const int moves_left : {1, 2}) {
    if (holds(grid, after, side, moves_left)) return 1 + 2 * moves_left;
  }
  return 0;
}

template int plies_to_near_win(const Grid<SmallCells>&, const Stones<SmallCells>&, int, int);
template int plies_to_near_win(const Grid<LargeCells>&, const Stones<LargeCells>&, int, int);

}  // namespace ludus::inline engine::hex
