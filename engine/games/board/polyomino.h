#pragma once

// Pieces made of squares, on a grid of up to 8 by 8. Cell 8 × row + column is one bit.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.h"
#include "engine/games/board/bits.h"

namespace ludus::inline engine::board {

using Cells = std::uint64_t;

Cells rectangle(int rows, int cols);

// The cells that share a side with any of these.
constexpr Cells cells_beside(Cells cells) {
  constexpr Cells first_column = 0x0101010101010101;
  return (cells << 1 & ~first_column) | (cells & ~first_column) >> 1 | cells << 8 | cells >> 8;
}

// These three give a shape pushed into the top left corner. A turn is a quarter, clockwise.
Cells shape_of(Cells cells);
Cells turned(Cells cells);
Cells flipped(Cells cells);

// Each different way that a shape can lie, the given one first.
std::vector<Cells> orientations(Cells shape);

// The cells opposite these, through the middle of the board.
Cells half_turned(Cells cells, int rows, int cols);
// The least of a set's turns and reflections, pushed into the corner.
Cells canonical_shape(Cells cells);

// One way for a piece to lie, made ready to find all its places at once.
class Stencil {
 public:
  explicit Stencil(Cells shape);

  // The top left corner of each place that lies within `free`.
  Cells corners(Cells free) const {
    Cells fitting = in_bounds_;
    for (const int cell : Each{shape_}) fitting &= free >> cell;
    return fitting;
  }
  Cells at(int corner) const { return shape_ << corner; }
  // Every cell of some place within `free`.
  Cells reach(Cells free) const {
    const Cells fitting = corners(free);
    Cells reached = 0;
    for (const int cell : Each{shape_}) reached |= fitting << cell;
    return reached;
  }

 private:
  Cells shape_;
  Cells in_bounds_;
};

std::vector<Stencil> stencils_of(Cells shape);

// These three are about the places within `free` where a piece can lie, any way round.
inline int count_places(std::span<const Stencil> piece, Cells free) {
  int places = 0;
  for (const Stencil& stencil : piece) places += count(stencil.corners(free));
  return places;
}

inline Cells cells_in_reach(std::span<const Stencil> piece, Cells free) {
  Cells reached = 0;
  for (const Stencil& stencil : piece) reached |= stencil.reach(free);
  return reached;
}

template <class Visit>
void for_each_place(std::span<const Stencil> piece, Cells free, Visit visit) {
  for (const Stencil& stencil : piece) {
    for (const int corner : Each{stencil.corners(free)}) visit(stencil.at(corner));
  }
}

// In reading order: "a1b1a2".
std::string cells_text(Cells cells);
// "a1, b1 and a2"
Message cells_words(Cells cells);
// In any order, each cell once.
std::optional<Cells> parse_cells(std::string_view text);

// The sum of the cells' squared distances from the middle of the board, in half cells.
int distance_from_middle(Cells cells, int rows, int cols);

}  // namespace ludus::inline engine::board
