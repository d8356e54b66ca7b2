#include "engine/games/paths/marker/marker.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/optimal_strategy.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::marker {
namespace {

using paths::Step;

paths::Board lay_out(int columns, int rows) {
  const paths::Grid grid(columns, rows + 1, 20, 1.3);
  paths::Board board{.height = grid.scene_height};
  const int home = columns * rows;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int square = board.add(column, row, grid.cell(column, row));
      if (column > 0) board.join_to_left(square);
      board.places[square].exits.push_back({std::min(home, square + columns), Step::down});
      if (row == 0) board.openings.push_back({square});
    }
  }
  Box strip = grid.cell(0, rows);
  strip.width = grid.whole.width;
  board.places.push_back({.name = "home", .row = rows, .box = strip, .word = msg("home")});
  return board;
}

void draw_home(Drawing& drawing, Box strip) {
  drawing.rect("home", strip.inset(2), {rgb(0xBFE3CF), palette::green, 2}, 6);
  const double unit = strip.height / 10;
  const auto [x, y] = strip.centre();
  drawing.polygon("house",
                  {{x, y - 3 * unit},
                   {x + 3 * unit, y},
                   {x + 2 * unit, y},
                   {x + 2 * unit, y + 2.4 * unit},
                   {x - 2 * unit, y + 2.4 * unit},
                   {x - 2 * unit, y},
                   {x - 3 * unit, y}},
                  {palette::green});
  if (strip.width < 30 * unit) return;
  drawing.label("home-name", {x + 6.2 * unit, y - 2 * unit, 8.4 * unit, 4 * unit}, msg("Home"),
                {palette::ink, Align::left, true});
}

}  // namespace

Marker::Marker(const Options& options)
    : Walk(lay_out(options.integer("cols"), options.integer("rows")), options) {}

std::vector<Message> Marker::rules() const {
  return {msg("The first player puts the marker anywhere in the top row."),
          msg("Then take turns to move it one square left, right or down."),
          msg("You may not move it straight back to where it just was."),
          misere ? msg("Whoever moves it down from the bottom row to Home loses.")
                 : msg("Whoever moves it down from the bottom row to Home wins.")};
}

Marker::Words Marker::words() const {
  return {msg("Put the marker in the top row."), msg("Move the marker left, right or down."),
          msg("A board of {rows, plural, one {# row} other {# rows}} and {columns, plural, one {# "
              "column} other {# columns}}, with a1 at the top left and home below.",
              board.places.back().row, std::ssize(board.openings)),
          msg("Start on a star, go down to one or follow an arrow, and you can force a win.")};
}

void Marker::draw_board(Drawing& drawing) const {
  const Box first = board.places.front().box;
  const Box home = board.places.back().box;
  const Box whole{first.x, first.y, home.width, home.y + home.height - first.y};
  drawing.rect("frame", whole.inset(-10), {palette::wood, palette::dark_wood, 3}, 14);
  for (const paths::Place& square : board.places) {
    if (square.exits.empty()) continue;
    drawing.rect("square-" + square.name, square.box.inset(2), {palette::paper}, 6);
    paths::draw_place_name(drawing, square);
  }
  draw_home(drawing, home);
}

// A counter with a milled rim, which slides from square to square.
void Marker::draw_end(Drawing& drawing, Point centre, double radius) const {
  drawing.circle("end-edge", {centre.x, centre.y + radius / 7}, radius * 1.32, {palette::ink});
  drawing.circle("end", centre, radius * 1.32, {palette::yellow, palette::ink, radius / 10});
}

std::vector<Marker::Strategy> Marker::strategies() const {
  const auto avoid_last_row = [this](const Turn& turn) {
    const int last_row = board.places.back().row - 1;
    return turn.moves_where([&](Move move) { return board.places[move.place].row < last_row; });
  };
  return {{{"always-down", Level::habit, msg("Moves down."),
            msg("What happens to the player who is first into the bottom row?")},
           paths::steps({Step::down})},
          {{"avoid-last-row", Level::sees_ending, msg("Keeps out of the bottom row."),
            msg("In the row above it, who runs out of squares first? Does it matter where you come "
                "in?"),
            false, "", msg("goes into the bottom row when there is another way")},
           finish_or(avoid_last_row)},
          optimal_strategy<Marker>(msg("Moves to a square from which a win can be forced."),
                                   msg("Add a column. Would you still choose to start?"), false,
                                   msg("the safe squares of the higher rows"))};
}

}  // namespace ludus::inline engine::marker
