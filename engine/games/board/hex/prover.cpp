#include <algorithm>
#include <tuple>

#include "engine/games/board/hex/search.h"
#include "engine/games/board/hex/threats.h"

namespace ludus::inline engine::hex {
namespace {

// These two keep their Threats, which are large, out of each frame of a deep search.

// The fewest cells needed by any move that joins the side's edges by bridges.
template <class Cells>
[[gnu::noinline]] std::optional<Cells> cells_that_win(const Grid<Cells>& grid,
                                                      const Stones<Cells>& stones, int side) {
  std::optional<Cells> fewest;
  const Threats threats(grid, stones, side);
  for_each_cell(threats.candidates(), [&](int cell) {
    const std::optional<Cells> needed = threats.cells_needed_by(cell);
    if (needed && (!fewest || count(*needed) < count(*fewest))) fewest = needed;
  });
  return fewest;
}

// The moves that spoil every one of the side's threats. It adds the threats' cells to `used`.
template <class Cells>
[[gnu::noinline]] Cells cells_that_spoil(const Grid<Cells>& grid, const Stones<Cells>& stones,
                                         int side, Cells& used) {
  Cells open = grid.empty(stones);
  const Threats threats(grid, stones, side);
  for_each_cell(threats.candidates(), [&](int cell) {
    const std::optional<Cells> needed = open == 0 ? std::nullopt : threats.cells_needed_by(cell);
    if (!needed || (open & ~*needed) == 0) return;
    open &= *needed;
    used |= *needed;
  });
  return open;
}

}  // namespace

// A short tree search orders moves best, but pays only where much is still to be searched.
template <class Cells>
std::vector<int> Prover<Cells>::most_promising_first(Cells cells, const Stones<Cells>& stones,
                                                     int side) {
  std::vector<int> order;
  for_each_cell(cells, [&](int cell) { order.push_back(cell); });
  if (order.size() == 1) return order;
  const int empty = count(grid_.empty(stones));
  constexpr int simulations = 300;
  const int cost = simulations * empty / 8;
  if (empty > 20 && order.size() > 2 && nodes_left_ > 200 * cost) {
    nodes_left_ -= cost;
    const std::vector<double> chances = win_chances(grid_, stones, side, simulations);
    std::ranges::stable_sort(order, std::greater{}, [&](int cell) { return chances[cell]; });
    return order;
  }
  const std::array paths = {grid_.on_shortest_paths(stones, 0), grid_.on_shortest_paths(stones, 1)};
  std::ranges::sort(order, std::greater{}, [&](int cell) {
    const int across = 2 * (cell % stride<Cells>)+1 - grid_.size;
    const int down = 2 * (cell / stride<Cells>)+1 - grid_.size;
    const int off_centre = across * across + down * down + across * down;
    return std::tuple(int{has(paths[0], cell)} + int{has(paths[1], cell)}, -off_centre, cell);
  });
  return order;
}

template <class Cells>
std::optional<typename Prover<Cells>::Proof> Prover<Cells>::prove(const Stones<Cells>& stones,
                                                                  int side) {
  const std::uint64_t key = hash_of(stones[0], stones[1]) + 2 * static_cast<std::uint64_t>(side);
  if (const Proof* known = table_.find(key)) return *known;
  if ((nodes_left_ -= count(grid_.empty(stones))) < 0) return std::nullopt;
  if (const std::optional<Cells> needed = cells_that_win(grid_, stones, side))
    return Proof{true, *needed};
  Proof proof;
  Cells open = cells_that_spoil(grid_, stones, 1 - side, proof.needed);
  if (open == 0) return proof;
  for (const int cell : most_promising_first(open, stones, side)) {
    if (!has(open, cell) || proof.mover_wins) continue;
    const std::optional<Proof> reply = prove(with_stone(stones, side, cell), 1 - side);
    if (!reply) return std::nullopt;
    if (reply->mover_wins) {
      open &= reply->needed;
      proof.needed |= reply->needed;
    } else {
      proof = {true, reply->needed | bit<Cells>(cell)};
    }
  }
  table_.store(key, proof);
  return proof;
}

template class Prover<SmallCells>;
template class Prover<LargeCells>;

}  // namespace ludus::inline engine::hex
