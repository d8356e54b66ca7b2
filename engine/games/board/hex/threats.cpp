#include "engine/games/board/hex/threats.h"

namespace ludus::inline engine::hex {
namespace {

// Empty unless there are two.
template <class Cells>
constexpr Cells two_of(Cells cells) {
  return without_lowest(cells) == 0 ? 0 : cells ^ without_lowest(without_lowest(cells));
}

}  // namespace

template <class Cells>
Threats<Cells>::Threats(const Grid<Cells>& grid, const Stones<Cells>& stones, int side)
    : grid_(grid), empty_(grid.empty(stones)), within_reach_(empty_) {
  for (Cells left = stones[side]; left != 0;) {
    const Cells group = grid.flood(left ^ without_lowest(left), left);
    beside_groups_.add(grid.spread(group) & empty_);
    left ^= group;
  }
  for (const int end : {0, 1}) {
    link_up(links_[end], grid.edge(side, end), stones[side]);
    Cells linked = 0;
    for (const Link& link : links_[end]) linked |= link.beside;
    Cells near = grid.spread(linked);
    for (const Cells beside : beside_groups_) near |= (beside & linked) != 0 ? beside : 0;
    within_reach_ &= near;
  }
}

template <class Cells>
void Threats<Cells>::link_up(Few<Link>& links, Cells edge, Cells own) const {
  links.add({(edge | grid_.spread(grid_.flood(edge, own))) & empty_, 0});
  Cells unlinked = 0;  // a bit for each group, since there can be more than 64
  for (int group = 0; group < beside_groups_.size; ++group) unlinked |= bit<Cells>(group);
  for (int next = 0; next < links.size; ++next) {
    const Link from = links.items[next];
    for_each_cell(unlinked, [&](int group) {
      const Cells beside = beside_groups_.items[group];
      const Cells bridge = two_of(beside & from.beside & ~from.bridges);
      if (bridge == 0) return;
      unlinked ^= bit<Cells>(group);
      if ((beside & ~from.beside) != 0) links.add({beside, from.bridges | bridge});
    });
  }
}

template <class Cells>
std::optional<Cells> Threats<Cells>::bridges_to(const Few<Link>& links, Cells cell, Cells beside,
                                                Cells taken) {
  std::optional<Cells> fewest;
  for (const Link& link : links) {
    if ((link.bridges & taken) != 0) continue;
    const bool touches = (link.beside & cell) != 0;
    const Cells bridge = touches ? 0 : two_of(beside & link.beside & ~link.bridges & ~taken);
    if (!touches && bridge == 0) continue;
    if (!fewest || count(link.bridges | bridge) < count(*fewest)) fewest = link.bridges | bridge;
  }
  return fewest;
}

template <class Cells>
std::optional<Cells> Threats<Cells>::cells_needed_by(int cell) const {
  const Cells stone = bit<Cells>(cell);
  Cells beside = grid_.spread(stone) & empty_;
  for (const Cells beside_group : beside_groups_) {
    if ((beside_group & stone) != 0) beside |= beside_group;
  }
  Cells needed = stone;
  for (const Few<Link>& links : links_) {
    const std::optional<Cells> bridges = bridges_to(links, stone, beside, needed);
    if (!bridges) return std::nullopt;
    needed |= *bridges;
  }
  return needed;
}

template class Threats<SmallCells>;
template class Threats<LargeCells>;

}  // namespace ludus::inline engine::hex
