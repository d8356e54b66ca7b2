#pragma once

// Solves boards of up to 5 by 5 as the Prover would, but many times sooner. A board is one machine
// word, and with no budget to keep to, the search may take any short cut.

#include <array>
#include <cstdint>

namespace ludus::inline engine::hex::small_board {

constexpr int most_size = 5;

// The spare column keeps a step sideways from wrapping round.
using Cells = std::uint32_t;
constexpr Cells cell_at(int column, int row) { return Cells{1} << (6 * row + column); }

// Where the side to move can put a stone and win. Side 0 joins top to bottom.
Cells winning_cells(int size, const std::array<Cells, 2>& stones, int side);

}  // namespace ludus::inline engine::hex::small_board
