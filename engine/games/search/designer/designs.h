#pragma once

// The designs that have some symmetry of the square, counted without listing them.

#include "engine/games/search/canvas.h"

namespace ludus::inline engine::designer {

using namespace search;

// A quarter turn implies a half turn, so every symmetric design has one of these five.
enum Symmetry { left_right, top_bottom, falling_diagonal, rising_diagonal, half_turn };
constexpr int symmetry_count = 5;

class Designs {
 public:
  Designs(int its_side, int its_symbols);

  int image(int symmetry, int cell) const;
  // Those that agree with the cells that are known.
  double count(const Cells& known) const;
  // The same, among those with a given symmetry.
  double count_in(int group, const Cells& known) const;
  // Each that agrees is as likely as another. There must be one.
  Code draw(const Cells& known, Random& random) const;
  Code draw_with(int symmetry, const Cells& known, Random& random) const;
  int symmetries_of(Code design) const;

  const int side;
  const int symbols;

 private:
  // For each symmetry, then for both upright mirrors, then for both diagonals: the first cell of
  // the set of cells that must match each cell.
  std::array<std::vector<int>, symmetry_count + 2> leaders_;
};

}  // namespace ludus::inline engine::designer
