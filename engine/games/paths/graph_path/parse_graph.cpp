#include <algorithm>
#include <numeric>
#include <set>

#include "engine/core/cell.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/games/paths/graph_path/graph_path.h"

namespace ludus::inline engine::graph_path {
namespace {

using paths::Board;
using paths::Place;

constexpr std::size_t most_islands = 64;
constexpr std::size_t most_bridges_each = 8;

std::vector<std::string> islands_in(const std::string& chain) {
  std::vector<std::string> names;
  for (std::size_t at = 0; at < chain.size() || names.empty(); at += 2) {
    const std::string name = chain.substr(at, 2);
    if (name.size() < 2 || name[0] < 'a' || name[0] > 'p' || name[1] < '1' || name[1] > '8') {
      fail(msg(
          "{chain} in edges is not a chain of islands. Name each from a1 to p8, as in a1b1b2,a1a2.",
          in_quotes(chain)));
    }
    names.push_back(name);
  }
  return names;
}

// A bridge that ran over an island would look like two bridges.
void check_clear_water(const Board& board, const Place& from, const Place& to) {
  const int across = to.column - from.column;
  const int down = to.row - from.row;
  const int parts = std::gcd(across, down);
  for (int part = 1; part < parts; ++part) {
    const std::string cell =
        cell_name(from.column + across / parts * part, from.row + down / parts * part);
    if (board.find(cell) == paths::nowhere) continue;
    fail(msg("the edge {from}{to} runs over the island {cell}. Move one of the three.", from.name,
             to.name, cell));
  }
}

void add_bridge(Board& board, int one, int other) {
  if (one == other)
    fail(msg("an edge joins {island} to itself. Leave it out.", board.places[one].name));
  if (board.leads_to(one, other)) return;
  check_clear_water(board, board.places[one], board.places[other]);
  for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
    Place& island = board.places[from];
    if (island.exits.size() == most_bridges_each) {
      fail(msg("{name} has too many edges. Give each island 0 to {most}.", island.name,
               most_bridges_each));
    }
    island.exits.insert(std::ranges::upper_bound(island.exits, to, {}, &paths::Move::place), {to});
  }
}

void fit_to_scene(Board& board) {
  const auto [leftmost, rightmost] = std::ranges::minmax(board.places, {}, &Place::column);
  const int top = board.places.front().row;
  const int bottom = board.places.back().row;
  const double across = std::min(170.0, 890.0 / (rightmost.column - leftmost.column + 1));
  const double down = std::min(140.0, 396.0 / (bottom - top + 1));
  const double side = std::min(76.0, 0.72 * std::min(across, down));
  for (Place& island : board.places) {
    const double column = island.column - (leftmost.column + rightmost.column) / 2.0;
    const double row = island.row - (top + bottom) / 2.0;
    island.box = Box::around({board_width / 2 + column * across, 254 + row * down}, side, side);
  }
}

}  // namespace

Board parse_graph(const std::string& edges) {
  std::vector<std::vector<std::string>> chains;
  std::set<std::pair<int, int>> rows_and_columns;
  for (const std::string& chain : split(edges, ',')) {
    chains.push_back(islands_in(chain));
    for (const std::string& name : chains.back()) {
      rows_and_columns.emplace(name[1] - '1', name[0] - 'a');
    }
  }
  if (rows_and_columns.size() > most_islands) {
    fail(msg("edges names {count} islands. Give 1 to {most}.", rows_and_columns.size(),
             most_islands));
  }
  Board board{.has_loops = true, .fit = ScenePart::Fit::turned};
  for (const auto& [row, column] : rows_and_columns) {
    board.openings.push_back({board.add(column, row, {})});
  }
  for (const auto& chain : chains) {
    for (std::size_t next = 1; next < chain.size(); ++next) {
      add_bridge(board, board.find(chain[next - 1]), board.find(chain[next]));
    }
  }
  fit_to_scene(board);
  return board;
}

}  // namespace ludus::inline engine::graph_path
