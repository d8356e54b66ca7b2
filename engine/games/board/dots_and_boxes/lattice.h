#pragma once

// The lines and boxes of a board. Boxes count in reading order; so do the lines across, and after
// them the lines down.

#include <array>
#include <cstdint>
#include <vector>

#include "engine/games/board/bits.h"

namespace ludus::inline engine::dots_and_boxes {

constexpr int most_boxes = 100;
// Stands for a box beyond the edge.
constexpr int outside = most_boxes;

struct Lines {
  std::array<std::uint64_t, 4> words = {};

  bool has(int line) const { return board::has(words[line >> 6], line & 63); }
  void add(int line) { words[line >> 6] |= board::bit(line & 63); }
  bool operator==(const Lines&) const = default;
};

struct Line {
  int column;  // of its upper or left dot
  int row;
  bool is_across;
  std::array<int, 2> boxes;  // the second is outside, if either is

  int box_beyond(int box) const { return boxes[0] + boxes[1] - box; }
};

struct Lattice {
  Lattice(int row_count, int col_count) : rows(row_count), cols(col_count), sides(rows * cols) {
    const auto add = [&](int column, int row, bool is_across) {
      Line line{column, row, is_across, {outside, outside}};
      for (const int back : {0, 1}) {
        const int x = column - (is_across ? 0 : back);
        const int y = row - (is_across ? back : 0);
        if (x < 0 || y < 0 || x == cols || y == rows) continue;
        line.boxes[line.boxes[0] == outside ? 0 : 1] = y * cols + x;
        sides[y * cols + x][(is_across ? 0 : 2) + back] = line_count();
      }
      lines.push_back(line);
    };
    for (int i = 0; i < (rows + 1) * cols; ++i) add(i % cols, i / cols, true);
    for (int i = 0; i < rows * (cols + 1); ++i) add(i % (cols + 1), i / (cols + 1), false);
  }

  int line_count() const { return static_cast<int>(lines.size()); }
  int box_count() const { return rows * cols; }

  int sides_drawn(const Lines& drawn, int box) const {
    int total = 0;
    if (box == outside) return total;
    for (const int side : sides[box]) total += drawn.has(side) ? 1 : 0;
    return total;
  }

  int rows;
  int cols;
  std::vector<Line> lines;
  std::vector<std::array<int, 4>> sides;
};

}  // namespace ludus::inline engine::dots_and_boxes
