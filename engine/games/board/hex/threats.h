#pragma once

#include <optional>

#include "engine/games/board/hex/grid.h"

namespace ludus::inline engine::hex {

// The moves after which one side's edges are joined by bridges alone. A bridge is a pair of empty
// cells, either of which would join the same two groups, so that no answer can cut it.
template <class Cells>
class Threats {
 public:
  Threats(const Grid<Cells>& grid, const Stones<Cells>& stones, int side);

  // No other cell can be a threat.
  Cells candidates() const { return within_reach_; }
  // If this move is such a threat: its cell, and those of the bridges that it relies on.
  std::optional<Cells> cells_needed_by(int cell) const;

 private:
  // An edge, or a group that bridges join to it.
  struct Link {
    Cells beside;
    Cells bridges;
  };
  // Groups do not touch, so at most a third of the cells can each be one.
  template <class T>
  struct Few {
    std::array<T, stride<Cells> * stride<Cells> / 3 + 3> items;
    int size = 0;

    void add(const T& item) { items[size++] = item; }
    const T* begin() const { return items.data(); }
    const T* end() const { return items.data() + size; }
  };

  void link_up(Few<Link>& links, Cells edge, Cells own) const;
  static std::optional<Cells> bridges_to(const Few<Link>& links, Cells cell, Cells beside,
                                         Cells taken);

  const Grid<Cells>& grid_;
  Cells empty_;
  Cells within_reach_;  // of links from both edges
  Few<Cells> beside_groups_;
  std::array<Few<Link>, 2> links_;  // from each of the side's edges
};

}  // namespace ludus::inline engine::hex
