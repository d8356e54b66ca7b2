#include "engine/games/board/hex/hex.h"

#include <algorithm>
#include <limits>

#include "engine/core/cell.h"
#include "engine/core/text.h"
#include "engine/games/board/hex/search.h"
#include "engine/games/board/hex/small_board.h"

namespace ludus::inline engine::hex {
namespace {

bool is_proved(const Value& value) { return value.certainty == Certainty::exact; }

int half_turned(const Grid& grid, int cell) { return (grid.size - 1) * (stride + 1) - cell; }

bool is_symmetrical(const Grid& grid, const Stones& stones) {
  Stones turned = {};
  for (const int side : {0, 1})
    for_each_cell(stones[side], [&](int cell) { turned[side] |= bit(half_turned(grid, cell)); });
  return turned == stones;
}

// Proves what the budget allows, in the order given.
void prove_moves(const Grid& grid, const Position& position, std::span<const int> order,
                 std::int64_t nodes, bool seeks_best, std::vector<Value>& values) {
  const int side = position.side();
  Prover prover(grid, nodes);
  const bool has_twins = is_symmetrical(grid, position.stones);
  for (const int cell : order) {
    if (const Value& twin = values[half_turned(grid, cell)]; has_twins && is_proved(twin))
      values[cell] = twin;
    if (!is_proved(values[cell])) {
      const auto reply = prover.prove(with_stone(position.stones, side, cell), 1 - side);
      if (!reply) return;
      values[cell] = {reply->mover_wins ? -1.0 : 1.0};
      for_each_cell(reply->mover_wins ? grid.empty(position.stones) & ~reply->needed : 0,
                    [&](int no_better) { values[no_better] = {-1}; });
    }
    if (values[cell].worth < 1) continue;
    if (seeks_best) return;
    if (cell != order.front()) continue;
    // A stone never harms its owner, so if even a pass would win, every move does.
    const auto passed = prover.prove(position.stones, 1 - side);
    if (!passed || passed->mover_wins) continue;
    for (const int any : order) values[any] = {1, values[any].plies_to_end};
  }
}

std::vector<Value> small_board_values(const auto& grid, const auto& stones, int side) {
  std::vector<int> cells;
  for_each_cell(grid.empty({}), [&](int cell) { cells.push_back(cell); });
  const auto narrowed = [&](int i) { return small_board::cell_at(i % grid.size, i / grid.size); };
  std::array<small_board::Cells, 2> narrow = {};
  for (int i = 0; i < std::ssize(cells); ++i) {
    for (const int owner : {0, 1}) narrow[owner] |= has(stones[owner], cells[i]) ? narrowed(i) : 0;
  }
  const small_board::Cells winning = small_board::winning_cells(grid.size, narrow, side);
  std::vector<Value> values(cells.back() + 1, {-1});
  for (int i = 0; i < std::ssize(cells); ++i) {
    if ((winning & narrowed(i)) != 0)
      values[cells[i]] = {1, plies_to_near_win(grid, stones, side, cells[i])};
  }
  return values;
}

}  // namespace

Hex::Hex(const Options& options) : grid(options.integer("size")), swaps_(options.flag("swap")) {}

void Hex::list_moves(const Position& position, std::vector<int>& moves) const {
  const Cells empty = grid.empty(position.stones);
  std::size_t next = moves.size();
  moves.resize(next + count(empty));
  for_each_cell(empty, [&](int cell) { moves[next++] = cell; });
  if (may_swap(position)) moves.push_back(swap_move);
}

Position Hex::play(Position position, int move) const {
  const int side = position.side();
  if (move == swap_move) {
    for_each_cell(position.stones[0], [&](int cell) {
      position.stones = {0, bit(cell % stride * stride + cell / stride)};
    });
  } else {
    position.stones[side] |= bit(move);
    position.is_won = grid.joins(position.stones[side], side);
  }
  ++position.plies;
  return position;
}

std::string Hex::move_text(int move) const {
  return move == swap_move ? "swap" : cell_name(move % stride, move / stride);
}

std::optional<int> Hex::parse_move(std::string_view text) const {
  if (text == "swap") return swap_move;
  if (text.size() < 2 || text[0] < 'a' || text[0] >= 'a' + grid.size) return std::nullopt;
  const int row = parse_int(text.substr(1)).value_or(0);
  if (row < 1 || row > grid.size) return std::nullopt;
  return (row - 1) * stride + text[0] - 'a';
}

std::vector<Value> Hex::cell_values(const Position& position, Effort effort) const {
  const int side = position.side();
  if (grid.size <= small_board::most_size && effort == Effort::grading)
    return small_board_values(grid, position.stones, side);
  const bool is_playing = effort == Effort::playing;
  std::vector<int> order;
  for_each_cell(grid.empty(position.stones), [&](int cell) { order.push_back(cell); });
  const bool is_small = order.size() <= 25 && effort != Effort::estimating;
  const int simulations = is_playing ? 20'000 : is_small ? 4 * static_cast<int>(order.size()) : 500;
  const std::vector<double> chances = win_chances(grid, position.stones, side, simulations);
  std::ranges::stable_sort(order, std::greater{}, [&](int cell) { return chances[cell]; });

  std::vector<Value> values(chances.size());
  const bool is_near = grid.on_paths(position.stones, side, 3) != 0;
  for (const int cell : order) {
    const int plies = is_near ? plies_to_near_win(grid, position.stones, side, cell) : 0;
    values[cell] =
        plies > 0 ? Value{1, plies} : Value{0.9 * (2 * chances[cell] - 1), 0, Certainty::rough};
  }
  if (effort == Effort::estimating) return values;
  const std::int64_t nodes = is_small     ? std::numeric_limits<std::int64_t>::max()
                             : is_playing ? 100'000
                                          : 5'000;
  prove_moves(grid, position, order, nodes, is_playing, values);
  return values;
}

std::vector<Value> Hex::judge_all(const Knowledge& known, std::span<const int> legal,
                                  Effort effort) const {
  const std::vector<Value> by_cell = cell_values(known.position, effort);
  std::vector<Value> values;
  for (const int move : legal) {
    if (move == swap_move) {
      // It leaves the other player with the choices that the mover had.
      const Value best = std::ranges::max(values, {}, &Value::worth);
      values.push_back({-best.worth, 0, best.certainty});
    } else if (swaps_ && known.position.plies == 0) {
      values.push_back({-std::abs(by_cell[move].worth), 0, by_cell[move].certainty});
    } else {
      values.push_back(by_cell[move]);
    }
  }
  return values;
}

std::vector<Message> Hex::rules() const {
  std::vector<Message> sentences = {
      msg("Take turns to put one of your stones on any empty cell."),
      msg("To win, join your two sides of the board with a chain of your stones. It may bend."),
      msg("The first player joins top to bottom. The second joins left to right."),
      msg("A corner cell belongs to both of its sides.")};
  if (swaps_) {
    sentences.emplace_back(msg(
        "After the first move, the second player may swap: that stone becomes theirs instead."));
  }
  return sentences;
}

Remarks Hex::ending(const Knowledge& known) const {
  const int winner = outcome(known.position).winner;
  return {
      {winner == 1 ? msg("{player} joined top to bottom.") : msg("{player} joined left to right."),
       winner}};
}

Message Hex::narrate(const Position&, int move) const {
  return move == swap_move ? msg("{player} swapped, and took over the first stone.")
                           : msg("{player} put a stone on {cell}.", move_text(move));
}

}  // namespace ludus::inline engine::hex
