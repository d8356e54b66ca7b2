#include "engine/games/board/hex/small_board.h"

#include <algorithm>
#include <vector>

#include "engine/core/hash.h"
#include "engine/games/board/bits.h"
#include "engine/solve/position_table.h"

namespace ludus::inline engine::hex::small_board {
namespace {

using Stones = std::array<Cells, 2>;

// These cells and their neighbours, on the board or not.
constexpr Cells spread(Cells cells) {
  const Cells right = cells | cells << 1;
  const Cells left = cells | cells >> 1;
  return right | left | right >> 6 | left << 6;
}

constexpr Cells flood(Cells from, Cells within) {
  for (Cells reached = from & within;;) {
    const Cells next = spread(reached) & within;
    if (next == reached) return reached;
    reached = next;
  }
}

// Empty unless there are two.
constexpr Cells two_of(Cells cells) {
  const Cells rest = cells & (cells - 1);
  return rest == 0 ? 0 : cells ^ (rest & (rest - 1));
}

class Solver {
 public:
  explicit Solver(int size) {
    for (int row = 0; row < size; ++row) {
      edges_[0][0] |= cell_at(row, 0);
      edges_[0][1] |= cell_at(row, size - 1);
      edges_[1][0] |= cell_at(0, row);
      edges_[1][1] |= cell_at(size - 1, row);
      for (int column = 0; column < size; ++column) {
        all_ |= cell_at(column, row);
        order_.push_back(cell_at(column, row));
      }
    }
    std::ranges::stable_sort(order_, {}, [size](Cells cell) {
      const int across = 2 * (board::lowest(cell) % 6) + 1 - size;
      const int down = 2 * (board::lowest(cell) / 6) + 1 - size;
      return across * across + down * down + across * down;
    });
  }

  Cells winning_cells(const Stones& stones, int side) {
    Cells winning = 0;
    Cells open = empty(stones);
    for (const Cells cell : order_) {
      if ((open & cell) == 0) continue;
      const Proof reply = prove_after(stones, side, cell);
      if (reply.mover_wins) open &= reply.needed;
      if (!reply.mover_wins) winning |= cell;
    }
    return winning;
  }

 private:
  // The winner needs none of the other empty cells.
  struct Proof {
    bool mover_wins = false;
    Cells needed = 0;
  };

  Cells empty(const Stones& stones) const { return all_ & ~stones[0] & ~stones[1]; }

  // For the other side, after this move.
  Proof prove_after(Stones stones, int side, Cells cell) {
    // A stone one step from its edge has as good as taken both cells between.
    Cells taken = 0;
    for (const Cells edge : edges_[side])
      taken |= (cell & edge) != 0 ? 0 : two_of(spread(cell) & edge & empty(stones));
    stones[side] |= cell | taken;
    if ((flood(edges_[side][0], stones[side]) & edges_[side][1]) != 0) return {false, taken};
    Proof proof = prove(stones, 1 - side);
    if (!proof.mover_wins) proof.needed |= taken;
    return proof;
  }

  // Calls `use` for each move that joins the side's edges by bridges, with the cells that it needs,
  // until that returns true. It works as Threats does.
  template <class Use>
  void find_threats(const Stones& stones, int side, const Use& use) const {
    struct Link {
      Cells beside;
      Cells bridges;
    };
    // Groups do not touch.
    constexpr int most_groups = 9;
    const Cells open = empty(stones);
    std::array<Cells, most_groups> beside_groups;
    int groups = 0;
    std::array<std::array<Link, most_groups + 1>, 2> links;
    std::array<int, 2> link_counts = {1, 1};
    for (const int end : {0, 1}) links[end][0] = {edges_[side][end] & open, 0};
    for (Cells left = stones[side]; left != 0; ++groups) {
      const Cells group = flood(left & -left, left);
      beside_groups[groups] = spread(group) & open;
      for (const int end : {0, 1})
        links[end][0].beside |= (group & edges_[side][end]) != 0 ? beside_groups[groups] : 0;
      left ^= group;
    }
    Cells within_reach = open;
    for (const int end : {0, 1}) {
      std::uint64_t unlinked = board::bit(groups) - 1;
      Cells linked = 0;
      for (int next = 0; next < link_counts[end]; ++next) {
        const Link from = links[end][next];
        linked |= from.beside;
        for (const int group : board::Each{unlinked}) {
          const Cells bridge = two_of(beside_groups[group] & from.beside & ~from.bridges);
          if (bridge == 0) continue;
          unlinked ^= board::bit(group);
          if ((beside_groups[group] & ~from.beside) != 0)
            links[end][link_counts[end]++] = {beside_groups[group], from.bridges | bridge};
        }
      }
      Cells near = spread(linked);
      for (const int group : board::Each{unlinked})
        near |= (beside_groups[group] & linked) != 0 ? beside_groups[group] : 0;
      within_reach &= near;
    }
    for (const int index : board::Each{within_reach}) {
      const Cells cell = Cells{1} << index;
      Cells beside = spread(cell) & open;
      for (int group = 0; group < groups; ++group)
        beside |= (beside_groups[group] & cell) != 0 ? beside_groups[group] : 0;
      Cells needed = cell;
      const auto reaches = [&](int end) {
        for (int i = 0; i < link_counts[end]; ++i) {
          const Link& link = links[end][i];
          const bool touches = (link.beside & cell) != 0;
          const Cells bridge = touches ? 0 : two_of(beside & link.beside & ~link.bridges & ~needed);
          if ((link.bridges & needed) != 0 || (!touches && bridge == 0)) continue;
          needed |= link.bridges | bridge;
          return true;
        }
        return false;
      };
      if (reaches(0) && reaches(1) && use(needed)) return;
    }
  }

  Proof prove(const Stones& stones, int side) {
    const std::uint64_t key = mix(std::uint64_t{stones[0]} << 32 | stones[1] << 1 | side);
    if (const Proof* known = table_.find(key)) return *known;
    Proof proof;
    find_threats(stones, side, [&](Cells needed) {
      if (!proof.mover_wins || board::count(needed) < board::count(proof.needed))
        proof = {true, needed};
      return false;
    });
    if (proof.mover_wins) return proof;

    // A move must spoil every one of the other side's threats.
    Cells open = empty(stones);
    find_threats(stones, 1 - side, [&](Cells needed) {
      if ((open & ~needed) != 0) proof.needed |= needed;
      return (open &= needed) == 0;
    });
    if (open == 0) return proof;
    for (const Cells cell : order_) {
      if ((open & cell) == 0) continue;
      const Proof reply = prove_after(stones, side, cell);
      if (!reply.mover_wins) {
        proof = {true, reply.needed | cell};
        break;
      }
      open &= reply.needed;
      proof.needed |= reply.needed;
    }
    table_.store(key, proof);
    return proof;
  }

  Cells all_ = 0;
  std::array<std::array<Cells, 2>, 2> edges_ = {};
  std::vector<Cells> order_;  // from the centre outwards
  PositionTable<Proof> table_;
};

}  // namespace

Cells winning_cells(int size, const std::array<Cells, 2>& stones, int side) {
  return Solver(size).winning_cells(stones, side);
}

}  // namespace ludus::inline engine::hex::small_board
