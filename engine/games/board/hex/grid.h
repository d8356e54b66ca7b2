#pragma once

// The geometry of a Hex board. Cell 11 × row + column is one bit, whatever the size.

#include <array>
#include <cstdint>

#include "engine/core/hash.h"
#include "engine/games/board/bits.h"

namespace ludus::inline engine::hex {

__extension__ using Cells = unsigned __int128;

constexpr int stride = 11;
// Round a cell, in order.
constexpr std::array<std::array<int, 2>, 6> ring = {
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

constexpr Cells bit(int cell) { return Cells{1} << cell; }
constexpr bool has(Cells cells, int cell) { return (cells & bit(cell)) != 0; }
constexpr std::uint64_t low_half(Cells cells) { return static_cast<std::uint64_t>(cells); }
constexpr int count(Cells cells) {
  return board::count(low_half(cells)) + board::count(low_half(cells >> 64));
}
constexpr std::uint64_t hash_of(Cells one, Cells other) {
  return mix(mix(low_half(one), low_half(one >> 64)), mix(low_half(other), low_half(other >> 64)));
}

template <class Visit>
void for_each_cell(Cells cells, Visit visit) {
  for (const int cell : board::Each{low_half(cells)}) visit(cell);
  for (const int cell : board::Each{low_half(cells >> 64)}) visit(64 + cell);
}

// Each player's stones. Side 0 joins top to bottom, and side 1 left to right.
using Stones = std::array<Cells, 2>;

inline Stones with_stone(Stones stones, int side, int cell) {
  stones[side] |= bit(cell);
  return stones;
}

class Grid {
 public:
  explicit Grid(int side_length) : size(side_length) {
    for (int i = 0; i < size; ++i) {
      edges_[0][0] |= bit(i);
      edges_[0][1] |= bit(stride * (size - 1) + i);
      edges_[1][0] |= bit(stride * i);
      edges_[1][1] |= bit(stride * i + size - 1);
    }
    for (int row = 0; row < size; ++row) all_ |= edges_[0][0] << stride * row;
  }

  Cells empty(const Stones& stones) const { return all_ & ~stones[0] & ~stones[1]; }
  Cells edge(int side, int end) const { return edges_[side][end]; }

  // These cells and their neighbours.
  Cells spread(Cells cells) const {
    const Cells right = cells | (cells & ~edges_[1][1]) << 1;
    const Cells left = cells | (cells & ~edges_[1][0]) >> 1;
    return (right | left | right >> stride | left << stride) & all_;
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
  Cells on_paths(const Stones& stones, int side, int gaps) const;
  // Those on its paths with fewest gaps. None if it is cut off.
  Cells on_shortest_paths(const Stones& stones, int side) const;

  const int size;

 private:
  std::array<std::array<Cells, 2>, 2> edges_ = {};
  Cells all_ = 0;
};

}  // namespace ludus::inline engine::hex
