#include <algorithm>
#include <tuple>

#include "engine/games/board/hex/search.h"
#include "engine/games/board/hex/threats.h"

namespace ludus::inline engine::hex {

// A short tree search orders moves best, but pays only where much is still to be searched.
std::vector<int> Prover::most_promising_first(Cells cells, const Stones& stones, int side) {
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
    const int across = 2 * (cell % stride) + 1 - grid_.size;
    const int down = 2 * (cell / stride) + 1 - grid_.size;
    const int off_centre = across * across + down * down + across * down;
    return std::tuple(int{has(paths[0], cell)} + int{has(paths[1], cell)}, -off_centre, cell);
  });
  return order;
}

std::optional<Prover::Proof> Prover::prove(const Stones& stones, int side) {
  const std::uint64_t key = hash_of(stones[0], stones[1]) + 2 * static_cast<std::uint64_t>(side);
  if (const Proof* known = table_.find(key)) return *known;
  const Cells empty = grid_.empty(stones);
  if ((nodes_left_ -= count(empty)) < 0) return std::nullopt;
  Proof proof;
  const Threats own(grid_, stones, side);
  for_each_cell(own.candidates(), [&](int cell) {
    const std::optional<Cells> needed = own.cells_needed_by(cell);
    if (needed && (!proof.mover_wins || count(*needed) < count(proof.needed)))
      proof = {true, *needed};
  });
  if (proof.mover_wins) return proof;

  // A move must spoil every one of the other side's threats.
  Cells open = empty;
  const Threats theirs(grid_, stones, 1 - side);
  for_each_cell(theirs.candidates(), [&](int cell) {
    const std::optional<Cells> needed = open == 0 ? std::nullopt : theirs.cells_needed_by(cell);
    if (!needed || (open & ~*needed) == 0) return;
    open &= *needed;
    proof.needed |= *needed;
  });
  if (open == 0) return proof;
  for (const int cell : most_promising_first(open, stones, side)) {
    if (!has(open, cell) || proof.mover_wins) continue;
    const std::optional<Proof> reply = prove(with_stone(stones, side, cell), 1 - side);
    if (!reply) return std::nullopt;
    if (reply->mover_wins) {
      open &= reply->needed;
      proof.needed |= reply->needed;
    } else {
      proof = {true, reply->needed | bit(cell)};
    }
  }
  table_.store(key, proof);
  return proof;
}

}  // namespace ludus::inline engine::hex
