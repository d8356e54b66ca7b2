#include "engine/games/search/designer/designs.h"

#include <algorithm>

namespace ludus::inline engine::designer {
namespace {

constexpr int both_mirrors = symmetry_count;
constexpr int both_diagonals = symmetry_count + 1;

}  // namespace

Designs::Designs(int its_side, int its_symbols) : side(its_side), symbols(its_symbols) {
  for (int cell = 0; cell < side * side; ++cell) {
    const auto first_of = [&](int one, int other) {
      return std::min({cell, image(one, cell), image(other, cell), image(one, image(other, cell))});
    };
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry)
      leaders_[symmetry].push_back(first_of(symmetry, symmetry));
    leaders_[both_mirrors].push_back(first_of(left_right, top_bottom));
    leaders_[both_diagonals].push_back(first_of(falling_diagonal, rising_diagonal));
  }
}

int Designs::image(int symmetry, int cell) const {
  const int x = cell % side;
  const int y = cell / side;
  const int last = side - 1;
  switch (symmetry) {
    case left_right: return y * side + last - x;
    case top_bottom: return (last - y) * side + x;
    case falling_diagonal: return x * side + y;
    case rising_diagonal: return (last - x) * side + last - y;
    default: return (last - y) * side + last - x;
  }
}

double Designs::count_in(int group, const Cells& known) const {
  Cells settled(known.size(), unpainted);
  for (std::size_t cell = 0; cell < known.size(); ++cell) {
    if (known[cell] == unpainted) continue;
    int& symbol = settled[leaders_[group][cell]];
    if (symbol != unpainted && symbol != known[cell]) return 0;
    symbol = known[cell];
  }
  double designs = 1;
  for (int cell = 0; cell < std::ssize(known); ++cell) {
    if (leaders_[group][cell] == cell && settled[cell] == unpainted) designs *= symbols;
  }
  return designs;
}

// A design has one of the five symmetries, three (two mirrors at right angles, and the half turn),
// or all five, which is both sets of three. These corrections leave each counted once.
double Designs::count(const Cells& known) const {
  double designs = -2 * (count_in(both_mirrors, known) + count_in(both_diagonals, known));
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry)
    designs += count_in(symmetry, known);
  return designs;
}

Code Designs::draw_with(int symmetry, const Cells& known, Random& random) const {
  Cells cells = known;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (cells[cell] == unpainted) cells[cell] = cells[image(symmetry, cell)];
    if (cells[cell] == unpainted) cells[cell] = random.between(0, symbols - 1);
  }
  return *pattern_of(cells);
}

// A design with n symmetries can come up in n ways, so it is kept one time in n.
Code Designs::draw(const Cells& known, Random& random) const {
  std::array<double, symmetry_count> running = {};
  double total = 0;
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry)
    running[symmetry] = total += count_in(symmetry, known);
  while (true) {
    const auto chosen = std::ranges::upper_bound(running, random.unit() * total) - running.begin();
    const Code design = draw_with(static_cast<int>(chosen), known, random);
    if (random.below(symmetries_of(design)) == 0) return design;
  }
}

int Designs::symmetries_of(Code design) const {
  int found = 0;
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    bool holds = true;
    for (int cell = 0; cell < side * side; ++cell)
      holds &= paint_at(design, cell) == paint_at(design, image(symmetry, cell));
    found += holds ? 1 : 0;
  }
  return found;
}

}  // namespace ludus::inline engine::designer
