#include "engine/games/board/hex/grid.h"

namespace ludus::inline engine::hex {
namespace {

// Finds the empty cells that one, two, three... more stones could join to an edge.
template <class Cells>
class Advance {
 public:
  Advance(const Grid<Cells>& grid, const Stones<Cells>& stones, int side, Cells edge)
      : grid_(grid), own_(stones[side]), empty_(grid.empty(stones)), touching_(edge) {}

  Cells next() {
    touching_ |= grid_.spread(grid_.flood(touching_, own_));
    const Cells reached = touching_ & empty_;
    touching_ |= grid_.spread(reached);
    return reached;
  }

 private:
  const Grid<Cells>& grid_;
  Cells own_;
  Cells empty_;
  Cells touching_;
};

}  // namespace

template <class Cells>
Cells Grid<Cells>::on_paths(const Stones<Cells>& stones, int side, int gaps) const {
  Advance forwards(*this, stones, side, edges_[side][0]);
  Advance backwards(*this, stones, side, edges_[side][1]);
  std::array<Cells, stride<Cells> * stride<Cells>> ahead;
  for (int i = 0; i < gaps; ++i) ahead[i] = forwards.next();
  Cells cells = 0;
  for (int i = gaps - 1; i >= 0; --i) cells |= ahead[i] & backwards.next();
  return cells;
}

template <class Cells>
Cells Grid<Cells>::on_shortest_paths(const Stones<Cells>& stones, int side) const {
  const Cells last = Advance(*this, stones, side, edges_[side][1]).next();
  Advance forwards(*this, stones, side, edges_[side][0]);
  Cells reached = 0;
  for (int gaps = 1;; ++gaps) {
    const Cells further = forwards.next();
    if ((further & last) != 0) return on_paths(stones, side, gaps);
    if (further == reached) return 0;
    reached = further;
  }
}

template class Grid<SmallCells>;
template class Grid<LargeCells>;

}  // namespace ludus::inline engine::hex
