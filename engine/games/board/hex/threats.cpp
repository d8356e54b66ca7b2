#include "engine/games/board/hex/threats.h"

namespace ludus::inline engine::hex {
namespace {

constexpr Cells without_lowest(Cells cells) { return cells & (cells - 1); }

// Empty unless there are two.
constexpr Cells two_of(Cells cells) {
  return without_lowest(cells) == 0 ? 0 : cells ^ without_lowest(without_lowest(cells));
}

}  // namespace

Threats::Threats(const Grid& grid, const Stones& stones, int side)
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

void Threats::link_up(Few<Link>& links, Cells edge, Cells own) const {
  links.add({(edge | grid_.spread(grid_.flood(edge, own))) & empty_, 0});
  std::uint64_t unlinked = board::bit(beside_groups_.size) - 1;
  for (int next = 0; next < links.size; ++next) {
    const Link from = links.items[next];
    for (const int group : board::Each{unlinked}) {
      const Cells beside = beside_groups_.items[group];
      const Cells bridge = two_of(beside & from.beside & ~from.bridges);
      if (bridge == 0) continue;
      unlinked ^= board::bit(group);
      if ((beside & ~from.beside) != 0) links.add({beside, from.bridges | bridge});
    }
  }
}

std::optional<Cells> Threats::bridges_to(const Few<Link>& links, Cells cell, Cells beside,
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

std::optional<Cells> Threats::cells_needed_by(int cell) const {
  const Cells stone = bit(cell);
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

}  // namespace ludus::inline engine::hex
