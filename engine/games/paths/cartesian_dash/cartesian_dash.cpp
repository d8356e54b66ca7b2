#include "engine/games/paths/cartesian_dash/cartesian_dash.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/games/optimal_strategy.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::cartesian_dash {
namespace {

using paths::Step;

paths::Board lay_out(int columns, int rows) {
  const paths::Grid grid(columns, rows, 36);
  paths::Board board{
      .openings = {{0}}, .height = grid.scene_height, .margin = 34, .fit = ScenePart::Fit::whole};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int place = board.add(column, row, grid.cell(column, rows - 1 - row));
      auto& exits = board.places[place].exits;
      if (column + 1 < columns) exits.push_back({place + 1, Step::right});
      if (row + 1 < rows) exits.push_back({place + columns, Step::up});
      if (exits.size() == 2) exits.push_back({place + columns + 1, Step::up_right});
    }
  }
  return board;
}

void draw_finish(Drawing& drawing, Box box) {
  const double side = box.width / 4;
  for (int row = 0; row < 4; ++row) {
    for (int column = row % 2; column < 4; column += 2) {
      drawing.rect(fmt::format("finish-{}-{}", column, row),
                   {box.x + column * side, box.y + row * side, side, side}, {rgb(0x9AA1AB)});
    }
  }
}

void draw_axes(Drawing& drawing, Point origin, Point far) {
  drawing.line("axes", {{origin.x, far.y}, origin, {far.x, origin.y}}, palette::ink, 3);
  drawing.polygon("arrow-up",
                  {{origin.x - 7, far.y + 4}, {origin.x, far.y - 8}, {origin.x + 7, far.y + 4}},
                  {palette::ink});
  drawing.polygon("arrow-right",
                  {{far.x - 4, origin.y - 7}, {far.x + 8, origin.y}, {far.x - 4, origin.y + 7}},
                  {palette::ink});
}

}  // namespace

CartesianDash::CartesianDash(const Options& options)
    : Walk(lay_out(options.integer("cols"), options.integer("rows")), options) {}

std::vector<Message> CartesianDash::rules() const {
  return {msg("The first player marks the bottom left square."),
          msg("Then take turns to mark a square next to the last mark."),
          msg("You may go right, up, or diagonally up and right."),
          misere ? msg("Whoever marks the top right square loses.")
                 : msg("Whoever marks the top right square wins.")};
}

CartesianDash::Words CartesianDash::words() const {
  return {msg("Mark the bottom left square."), msg("Go right, up or diagonally."),
          msg("A grid from a1 at the bottom left to the finish, {finish}, at the top right.",
              board.places.back().name),
          msg("Mark a square with a star, and you can force a win. The crosses lose.")};
}

void CartesianDash::draw_board(Drawing& drawing) const {
  for (const paths::Place& place : board.places) {
    const Box& box = place.box;
    drawing.rect("square-" + place.name, box, {palette::white, palette::sky, 1.5});
    const double size = std::min(24.0, box.height * 0.8);
    if (place.row == 0) {
      drawing.label("column-" + place.name, {box.x, box.y + box.height + 5, box.width, size},
                    place.name.substr(0, 1), {palette::muted});
    }
    if (place.column == 0) {
      drawing.label("row-" + place.name, Box::around({box.x - 18, box.centre().y}, 26, size),
                    place.name.substr(1), {palette::muted});
    }
  }
  const Box first = board.places.front().box;
  const Box last = board.places.back().box;
  draw_finish(drawing, last);
  draw_axes(drawing, {first.x, first.y + first.height}, {last.x + last.width + 14, last.y - 10});
}

std::vector<CartesianDash::Strategy> CartesianDash::strategies() const {
  StrategyInfo two_away = strategy_text::look_ahead(1);
  if (!misere) {
    two_away.sentence = msg("Goes two squares from the finish, in the top row or the last column.");
    two_away.next_question = msg("Why do those squares win? Which other squares are as good?");
    two_away.discovery = msg("the safe squares two steps from the finish");
  }
  // Every safe square has the finish's colour, but so do as many unsafe ones.
  const auto chessboard = [this](const Turn& turn) {
    const Moves seen = look_ahead_moves(turn, 1);
    if (!seen.empty()) return seen;
    const auto colour = [](const paths::Place& place) { return (place.column + place.row) % 2; };
    return turn.moves_where(
        [&](Move move) { return colour(board.places[move.place]) == colour(board.places.back()); });
  };
  return {{{"diagonal", Level::habit, msg("Goes diagonally."),
            msg("Does getting close first help you, or the other player?")},
           paths::steps({Step::up_right})},
          {{"copy", Level::habit, msg("Copies the other player's last step."),
            msg("Does copying work from every square? Colour the ones from which it does.")},
           finish_or([](const Turn& turn) {
             const auto last = turn.their_last_move();
             return turn.moves_where([&](Move move) { return last && move.step == last->step; });
           })},
          {two_away, [](const Turn& turn) { return look_ahead_moves(turn, 1); }},
          {{"chessboard", Level::part_of_pattern,
            msg("Goes to squares that would have the finish's colour on a chessboard."),
            msg("Is every square of that colour safe? Count the steps to go across, and then "
                "up.")},
           chessboard},
          optimal_strategy<CartesianDash>(
              msg("Goes to a square from which a win can be forced."),
              msg("On which sizes of board would you choose to start? How can you be sure?"), true,
              msg("the whole pattern of safe squares"))};
}

}  // namespace ludus::inline engine::cartesian_dash
