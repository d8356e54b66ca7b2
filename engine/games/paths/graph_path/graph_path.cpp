#include "engine/games/paths/graph_path/graph_path.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/text.h"
#include "engine/games/last_move.h"
#include "engine/games/optimal_strategy.h"
#include "engine/games/safe_moves.h"
#include "engine/play/shared_strategies.h"
#include "engine/solve/near_end.h"

namespace ludus::inline engine::graph_path {
namespace {

using paths::Place;

void draw_sea(Drawing& drawing) {
  drawing.rect("sea", {0, 0, board_width, board_height}, {rgb(0xC4E4F5)}, 16);
  for (int wave = 0; wave < 22; ++wave) {
    const double x = 14 + wave * 397 % 900;
    const double y = 66 + wave * 17.5;
    drawing.line(fmt::format("wave-{}", wave),
                 {{x, y}, {x + 7, y + 4}, {x + 14, y}, {x + 21, y + 4}, {x + 28, y}},
                 palette::white.faded(170), 2);
  }
}

// The same name always gives the same ragged shore.
std::vector<Point> shore(const Place& island, double scale) {
  constexpr int corners = 28;
  const double twist = static_cast<double>(hash_text(island.name) % 64);
  std::vector<Point> points;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    const double ragged = 0.05 * std::sin(3 * angle + twist) + 0.04 * std::sin(5 * angle - twist);
    const double reach = island.box.width * scale * (1 + ragged);
    points.push_back({island.box.centre().x + 1.08 * reach * std::cos(angle),
                      island.box.centre().y + reach * std::sin(angle)});
  }
  return points;
}

}  // namespace

// Whoever moved to an island wins just when it and the unvisited islands have a maximum matching
// that leaves it out: every reply then has a partner to go on to.
bool GraphPath::mover_loses(const Position& position) const {
  return maximum_matching(board, position.visited).size() ==
         maximum_matching(board, position.visited & ~(1ULL << position.place)).size();
}

// The path can end at an island only after it has visited all of that island's neighbours.
int GraphPath::least_plies(const Position& position) const {
  const auto is_new = [&](Move move) { return (position.visited >> move.place & 1) == 0; };
  auto least = std::ssize(board.places);
  for (const Move island : board.openings) {
    if (!is_new(island)) continue;
    least = std::min(least, 1 + std::ranges::count_if(board.places[island.place].exits, is_new));
  }
  return static_cast<int>(least);
}

// The misère game has no such theory, and is searched.
Value GraphPath::judge(const Position& position, Move move) const {
  return misere ? Walk::judge(position, move) : NearEnd(*this).value_of_move(position, move);
}

std::vector<Message> GraphPath::rules() const {
  return {msg("The first player chooses an island to start on."),
          msg("Then take turns to make the path longer, by crossing one bridge from its end."),
          msg("The path may never visit an island twice."),
          misere ? msg("If you cannot move, you win.") : msg("If you cannot move, you lose.")};
}

Remarks GraphPath::ending(const Knowledge& known) const {
  return {stuck_remark(known.position.player, misere)};
}

GraphPath::Words GraphPath::words() const {
  Message layout = msg("Islands joined by bridges.");
  for (const Place& island : board.places) {
    std::vector<Message> ends;
    for (const Move bridge : island.exits) ends.push_back(move_text(bridge));
    layout.add_sentence(ends.empty()
                            ? msg("{island} joins none.", island.name)
                            : msg("{island} joins {islands}.", island.name, and_list(ends)));
  }
  return {msg("Choose an island to start on."), msg("Cross a bridge to a new island."), layout,
          misere ? msg("Start on a star, and you can force a win. The crosses lose.")
                 : msg("Start on a star, and you can force a win. Thick bridges pair off as many "
                       "islands as can be.")};
}

void GraphPath::draw_board(Drawing& drawing) const {
  draw_sea(drawing);
  for (int index = 0; index < std::ssize(board.places); ++index) {
    const Place& from = board.places[index];
    for (const Move bridge : from.exits) {
      if (bridge.place < index) continue;
      const Place& to = board.places[bridge.place];
      const std::string id = "bridge-" + from.name + to.name;
      const std::vector<Point> ends = {from.box.centre(), to.box.centre()};
      drawing.line(id + "-rails", ends, palette::dark_wood, from.box.width / 4.4);
      drawing.line(id, ends, rgb(0xF1D9B0), from.box.width / 6.6);
    }
  }
  for (const Place& island : board.places) {
    const std::string id = "island-" + island.name;
    const double side = island.box.width;
    drawing.polygon(id + "-beach", shore(island, 0.54), {rgb(0xF6E7B8), rgb(0xC9AE6E), 1.5});
    drawing.polygon(id, shore(island, 0.43), {rgb(0xA9D695)});
    drawing.label(id + "-name", Box::around(island.box.centre(), side * 0.44, side * 0.36),
                  island.name);
  }
}

void GraphPath::draw_theory(Drawing& drawing) const {
  if (!misere) {
    for (const auto& [one, other] : maximum_matching(board, 0)) {
      const Place& from = board.places[one];
      drawing.line("pair-" + from.name, {from.box.centre(), board.places[other].box.centre()},
                   palette::purple, from.box.width / 3.2);
    }
  }
  for (const Place& island : board.places) {
    drawing.polygon("clearing-" + island.name, shore(island, 0.43), {rgb(0xA9D695)});
  }
}

std::vector<GraphPath::Strategy> GraphPath::strategies() const {
  const auto fewest_neighbours = [this](const Turn& turn) {
    return turn.moves_with_most([&](Move move) {
      std::vector<Move> replies;
      list_moves(play(turn.position, move), replies);
      return -std::ssize(replies);
    });
  };
  return {{{"fewest-neighbours", Level::habit,
            msg("Goes to the island that leaves the other player the fewest ways on."),
            msg("If they have only one way on, where does that leave you? Follow it to the end.")},
           finish_or(fewest_neighbours)},
          {{"keep-safe", Level::sees_ending,
            msg("Keeps off islands from which the other player can win at once."),
            msg("Could you make the other player go to an island like that?"), false, "",
            msg("lets the other player win at once when there is another way")},
           keeps_safe(*this)},
          optimal_strategy<GraphPath>(
              msg("Goes to an island from which a win can be forced."),
              msg("Can you draw a map on which the first player loses from every start?"))};
}

}  // namespace ludus::inline engine::graph_path
