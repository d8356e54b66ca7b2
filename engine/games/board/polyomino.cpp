#include "engine/games/board/polyomino.h"

#include <algorithm>

#include "engine/core/cell.h"
#include "engine/core/text.h"

namespace ludus::inline engine::board {
namespace {

// Swaps the cells of `mask` with those `by` further on.
constexpr Cells swapped(Cells cells, Cells mask, int by) {
  const Cells differing = (cells ^ cells >> by) & mask;
  return cells ^ differing ^ differing << by;
}

constexpr Cells mirrored(Cells cells) {
  return swapped(swapped(swapped(cells, 0x5555555555555555, 1), 0x3333333333333333, 2),
                 0x0F0F0F0F0F0F0F0F, 4);
}

constexpr Cells upside_down(Cells cells) {
  return swapped(swapped(swapped(cells, 0x00FF00FF00FF00FF, 8), 0x0000FFFF0000FFFF, 16),
                 0x00000000FFFFFFFF, 32);
}

constexpr Cells transposed(Cells cells) {
  return swapped(swapped(swapped(cells, 0x00AA00AA00AA00AA, 7), 0x0000CCCC0000CCCC, 14),
                 0x00000000F0F0F0F0, 28);
}

constexpr Cells columns_used(Cells cells) {
  for (const int by : {32, 16, 8}) cells |= cells >> by;
  return cells & 0xFF;
}

std::vector<std::string> names_of(Cells cells) {
  std::vector<std::string> names;
  for (const int cell : Each{cells}) names.push_back(cell_name(cell % 8, cell / 8));
  return names;
}

}  // namespace

Cells rectangle(int rows, int cols) {
  Cells cells = 0;
  for (int row = 0; row < rows; ++row) cells |= (bit(cols) - 1) << 8 * row;
  return cells;
}

Cells shape_of(Cells cells) {
  return cells == 0 ? 0 : cells >> (lowest(cells) / 8 * 8 + lowest(columns_used(cells)));
}

Cells turned(Cells cells) { return shape_of(mirrored(transposed(cells))); }
Cells flipped(Cells cells) { return shape_of(mirrored(cells)); }

std::vector<Cells> orientations(Cells shape) {
  std::vector<Cells> found;
  for (int way = 0; way < 8; ++way) {
    if (std::ranges::count(found, shape) == 0) found.push_back(shape);
    shape = way == 3 ? flipped(turned(shape)) : turned(shape);
  }
  return found;
}

Cells half_turned(Cells cells, int rows, int cols) {
  return mirrored(upside_down(cells)) >> (8 * (8 - rows) + 8 - cols);
}

Cells canonical_shape(Cells cells) {
  Cells least = ~Cells{0};
  for (const Cells one : {cells, transposed(cells)}) {
    for (const Cells other : {one, mirrored(one)})
      least = std::min({least, shape_of(other), shape_of(upside_down(other))});
  }
  return least;
}

Stencil::Stencil(Cells shape)
    : shape_(shape),
      in_bounds_(rectangle(8, 9 - static_cast<int>(std::bit_width(columns_used(shape))))) {}

std::vector<Stencil> stencils_of(Cells shape) {
  const std::vector<Cells> shapes = orientations(shape);
  return {shapes.begin(), shapes.end()};
}

std::string cells_text(Cells cells) { return join(names_of(cells), ""); }

Message cells_words(Cells cells) {
  const std::vector<std::string> names = names_of(cells);
  return and_list({names.begin(), names.end()});
}

std::optional<Cells> parse_cells(std::string_view text) {
  Cells cells = 0;
  for (; text.size() >= 2; text.remove_prefix(2)) {
    const int column = text[0] - 'a';
    const int row = text[1] - '1';
    if (std::min(column, row) < 0 || std::max(column, row) > 7 || has(cells, 8 * row + column))
      return std::nullopt;
    cells |= bit(8 * row + column);
  }
  return text.empty() && cells != 0 ? std::optional(cells) : std::nullopt;
}

int distance_from_middle(Cells cells, int rows, int cols) {
  int total = 0;
  for (const int cell : Each{cells}) {
    const int across = 2 * (cell % 8) + 1 - cols;
    const int down = 2 * (cell / 8) + 1 - rows;
    total += across * across + down * down;
  }
  return total;
}

}  // namespace ludus::inline engine::board
