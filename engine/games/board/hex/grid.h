#pragma once

// The geometry of a Hex board.

#include <array>

#include "engine/games/board/hex/cells.h"

namespace ludus::inline engine::hex {

// Round a cell, in order.
constexpr std::array<std::array<int, 2>, 6> ring = {
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

// Each player's stones. Side 0 joins top to bottom, and side 1 left to right.
template <class Cells>
using Stones = std::array<Cells, 2>;

template <class Cells>
Stones<Cells> with_stone(Stones<Cells> stones, int side, int cell) {
  stones[side] |= bit<Cells>(cell);
  return stones;
}

template <class Cells>
class Grid {
 public:
  explicit Grid(int side_length) : size(side_length) {
    for (int i = 0; i < size; ++i) {
      edges_[0][0] |= bit<Cells>(i);
      edges_[0][1] |= bit<Cells>(stride<Cells> * (size - 1) + i);
      edges_[1][0] |= bit<Cells>(stride<Cells> * i);
      edges_[1][1] |= bit<Cells>(stride<Cells> * i + size - 1);
      for (int column = 0; column < size; ++column) all_ |= bit<Cells>(stride<Cells> * i + column);
    }
  }

  Cells empty(const Stones<Cells>& stones) const { return all_ & ~stones[0] & ~stones[1]; }
  Cells edge(int side, int end) const { return edges_[side][end]; }

  // These cells and their neighbours.
  Cells spread(Cells cells) const {
    const Cells right = cells | (cells & ~edges_[1][1]) << 1;
    const Cells left = cells | (cells & ~edges_[1][0]) >> 1;
    return all_ & (right | left | right >> stride<Cells> | left << stride<Cells>);
  }

  // The cells of `within` that are joined through it to one of `from`.
  Cells flood(Cells from, Cells within) const {
    for (Cells reached = from & within;;) {
      const Cells next = spread(reached) & within;
      if (next == reached) return reached;
      reached = next;
    }
  }

  bool joins(Cells own, int side) const {
    return (flood(edges_[side][0], own) & edges_[side][1]) != 0;
  }

  // The empty cells that lie on a path between the side's edges with at most `gaps` empty cells.
  Cells on_paths(const Stones<Cells>& stones, int side, int gaps) const;
  // Those on its paths with fewest gaps. None if it is cut off.
  Cells on_shortest_paths(const Stones<Cells>& stones, int side) const;

  const int size;

 private:
  std::array<std::array<Cells, 2>, 2> edges_ = {};
  Cells all_ = 0;
};

}  // namespace ludus::inline engine::hex
