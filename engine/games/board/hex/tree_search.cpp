#include <algorithm>
#include <deque>

#include "engine/core/random.h"
#include "engine/games/board/hex/search.h"

namespace ludus::inline engine::hex {
namespace {

// Fills a board at random, except that a player whose bridge is entered takes its other cell.
template <class Cells>
class Filler {
 public:
  Filler(const Grid<Cells>& grid, const Stones<Cells>& stones) {
    owners_.fill(nobody);
    for (int i = 0; i < grid.size; ++i) {
      for (const int beyond : {-1, grid.size}) {
        owners_[place_of(i, beyond)] = 0;
        owners_[place_of(beyond, i)] = 1;
      }
    }
    for (const int side : {0, 1})
      for_each_cell(stones[side], [&](int cell) { owners_[place_of(cell)] = side; });
    for_each_cell(grid.empty(stones), [&](int cell) {
      owners_[place_of(cell)] = vacant;
      slots_[cell] = free_count_;
      free_[free_count_++] = cell;
    });
  }

  void put(Stones<Cells>& stones, int side, int cell) {
    stones[side] |= bit<Cells>(cell);
    owners_[place_of(cell)] = side;
    const int moved = free_[slots_[cell]] = free_[--free_count_];
    slots_[moved] = slots_[cell];
    last_ = cell;
  }

  void fill(Stones<Cells>& stones, int side, Random& random) {
    for (; free_count_ > 0; side = 1 - side) {
      const int saving = bridge_to_save(side);
      put(stones, side, saving >= 0 ? saving : free_[(random.next() >> 32) * free_count_ >> 32]);
    }
  }

 private:
  using Index =
      std::conditional_t<(stride<Cells> * stride<Cells> < 256), std::uint8_t, std::uint16_t>;

  static constexpr int width = stride<Cells> + 2;
  static constexpr std::uint8_t vacant = 2;
  static constexpr std::uint8_t nobody = 3;

  static int place_of(int column, int row) { return (row + 1) * width + column + 1; }
  static int place_of(int cell) { return place_of(cell % stride<Cells>, cell / stride<Cells>); }

  int bridge_to_save(int side) const {
    const std::uint8_t* centre = &owners_[place_of(last_)];
    unsigned own = 0;
    unsigned open = 0;
#pragma GCC unroll 6
    for (int way = 0; way < 6; ++way) {
      const int owner = centre[ring[way][1] * width + ring[way][0]];
      own |= static_cast<unsigned>(owner == side) << way;
      open |= static_cast<unsigned>(owner == vacant) << way;
    }
    open &= (own << 1 | own >> 5) & (own >> 1 | own << 5);
    if (open == 0) return -1;
    const auto [across, down] = ring[board::lowest(open)];
    return last_ + down * stride<Cells> + across;
  }

  std::array<std::uint8_t, width * width> owners_;
  std::array<Index, stride<Cells> * stride<Cells>> free_ = {};
  std::array<Index, stride<Cells> * stride<Cells>> slots_ = {};
  int free_count_ = 0;
  int last_ = 0;
};

// One figure for each cell. A fixed, round length lets the compiler work on several at once.
template <class Cells>
using ByCell = std::array<float, (stride<Cells> * stride<Cells> + 7) / 8 * 8>;

// The results of a position's moves, for their maker. `shared` ones count every simulation in which
// the maker had that cell.
template <class Cells>
struct Node {
  explicit Node(Cells empty) {
    shared_visits.fill(8);
    shared_wins.fill(4);
    wins.fill(-1e9F);
    for_each_cell(empty, [&](int cell) { wins[cell] = 0; });
  }

  // The shared results stand in for a move's own until it has many.
  ByCell<Cells> chances() const {
    ByCell<Cells> found;
    for (std::size_t cell = 0; cell < found.size(); ++cell) {
      const float weight = 1 + shared_visits[cell] * (1.0F / 300);
      found[cell] =
          (wins[cell] * weight + shared_wins[cell]) / (visits[cell] * weight + shared_visits[cell]);
    }
    return found;
  }

  void share(ByCell<Cells> held, float won) {
    for (std::size_t cell = 0; cell < held.size(); ++cell) {
      shared_visits[cell] += held[cell];
      shared_wins[cell] += held[cell] * won;
    }
  }

  ByCell<Cells> visits = {};
  ByCell<Cells> wins;
  ByCell<Cells> shared_visits;
  ByCell<Cells> shared_wins;
  std::array<int, stride<Cells> * stride<Cells>> children =
      {};  // zero until a move has a node of its own
};

template <std::size_t length>
int highest(const std::array<float, length>& figures) {
  std::array<float, 8> most = {};
  for (std::size_t first = 0; first < figures.size(); first += most.size()) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < most.size(); ++i) most[i] = std::max(most[i], figures[first + i]);
  }
  return static_cast<int>(std::ranges::find(figures, std::ranges::max(most)) - figures.begin());
}

template <class Cells>
class Tree {
 public:
  Tree(const Grid<Cells>& grid, const Stones<Cells>& stones, int side)
      : grid_(grid),
        stones_(stones),
        side_(side),
        start_(grid, stones),
        random_(hash_of(stones[0], stones[1])) {
    nodes_.emplace_back(grid.empty(stones));
  }

  void simulate() {
    constexpr float visits_to_expand = 8;
    Filler<Cells> filler = start_;
    Stones<Cells> stones = stones_;
    int side = side_;
    path_.clear();
    int index = 0;
    do {
      Node<Cells>& node = nodes_[index];
      const int cell = highest(node.chances());
      path_.push_back({&node, cell});
      filler.put(stones, side, cell);
      side = 1 - side;
      index = node.children[cell];
      if (index == 0 && node.visits[cell] >= visits_to_expand && grid_.empty(stones) != 0) {
        node.children[cell] = static_cast<int>(nodes_.size());
        nodes_.emplace_back(grid_.empty(stones));
      }
    } while (index != 0);
    filler.fill(stones, side, random_);
    record(stones, grid_.joins(stones[0], 0) ? 0 : 1);
  }

  const Node<Cells>& root() const { return nodes_.front(); }

 private:
  struct Step {
    Node<Cells>* node;
    int cell;
  };

  void record(const Stones<Cells>& stones, int winner) {
    std::array<ByCell<Cells>, 2> held = {};
    for (const int side : {0, 1})
      for_each_cell(stones[side], [&](int cell) { held[side][cell] = 1; });
    int side = side_;
    for (const auto [node, cell] : path_) {
      const float won = winner == side ? 1 : 0;
      node->visits[cell] += 1;
      node->wins[cell] += won;
      node->share(held[side], won);
      side = 1 - side;
    }
  }

  const Grid<Cells>& grid_;
  const Stones<Cells> stones_;
  const int side_;
  const Filler<Cells> start_;
  Random random_;
  std::deque<Node<Cells>> nodes_;
  std::vector<Step> path_;
};

}  // namespace

template <class Cells>
std::vector<double> win_chances(const Grid<Cells>& grid, const Stones<Cells>& stones, int side,
                                int simulations) {
  Tree<Cells> tree(grid, stones, side);
  for (int i = 0; i < simulations; ++i) tree.simulate();
  const int chosen = highest(tree.root().visits);
  const ByCell<Cells> found = tree.root().chances();
  std::vector<double> chances(stride<Cells> * stride<Cells>);
  for_each_cell(grid.empty(stones), [&](int cell) {
    chances[cell] = cell == chosen ? found[cell] : std::min(found[cell], found[chosen] * 0.999F);
  });
  return chances;
}

template std::vector<double> win_chances(const Grid<SmallCells>&, const Stones<SmallCells>&, int,
                                         int);
template std::vector<double> win_chances(const Grid<LargeCells>&, const Stones<LargeCells>&, int,
                                         int);

}  // namespace ludus::inline engine::hex
