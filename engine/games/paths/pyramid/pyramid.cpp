#include "engine/games/paths/pyramid/pyramid.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "engine/games/optimal_strategy.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::pyramid {
namespace {

using paths::Step;

paths::Board lay_out(int rows) {
  const paths::Grid grid(rows, rows, 34, 1.75);
  paths::Board board{.height = grid.scene_height};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column <= row; ++column) {
      const int brick = board.add(column, row, grid.cell(column + (rows - 1 - row) / 2.0, row));
      if (column > 0) {
        board.join_to_left(brick);
        board.places[brick].exits.push_back({brick - row - 1, Step::up_left});
      }
      if (column < row) board.places[brick].exits.push_back({brick - row, Step::up_right});
      if (row == rows - 1) board.openings.push_back({brick});
    }
  }
  return board;
}

void draw_desert(Drawing& drawing, double ground, double height) {
  constexpr Colour sand = rgb(0xF0DCAA);
  drawing.rect("sky", {0, 0, board_width, height}, {rgb(0xDDEFFA)}, 16);
  drawing.circle("sun", {842, 132}, 40, {palette::yellow});
  for (const auto& [x, size] : {std::pair(96.0, 74.0), std::pair(884.0, 52.0)}) {
    const std::string id = fmt::format("far-pyramid-{}", x);
    drawing.polygon(id, {{x - size, ground}, {x, ground - size * 1.1}, {x + size, ground}},
                    {rgb(0xE9D7B4)});
    drawing.polygon(id + "-shade",
                    {{x - size, ground}, {x, ground - size * 1.1}, {x - size / 3, ground}},
                    {rgb(0xD8C29A)});
  }
  drawing.rect("sand", {0, ground - 4, board_width, height - ground + 4}, {sand}, 16);
  drawing.rect("horizon", {0, ground - 4, board_width, 18}, {sand});
}

}  // namespace

Pyramid::Pyramid(const Options& options) : Walk(lay_out(options.integer("rows")), options) {}

std::vector<Message> Pyramid::rules() const {
  return {msg("The first player marks any brick in the bottom row."),
          msg("Then take turns to mark a new brick that touches the last one."),
          msg("You may go along the row or up, but never down."),
          misere ? msg("Whoever marks the top brick loses.")
                 : msg("Whoever marks the top brick wins.")};
}

Pyramid::Words Pyramid::words() const {
  return {msg("Choose a brick in the bottom row."), msg("Go along the row, or climb."),
          msg("A pyramid of {rows, plural, one {# row} other {# rows}}. The top brick is a1, and "
              "each row's letters start from a.",
              board.places.back().row + 1),
          msg("Start on a star, climb to one or follow an arrow, and you can force a win.")};
}

void Pyramid::draw_board(Drawing& drawing) const {
  constexpr Colour clays[] = {rgb(0xE8C48C), rgb(0xE0B678), rgb(0xEDCF9F)};
  const Box corner = board.places.back().box;
  draw_desert(drawing, corner.y + corner.height, board.height);
  for (const paths::Place& brick : board.places) {
    const Box& box = brick.box;
    // Shades follow no pattern, since a pupil might read a strategy into one.
    const Colour clay = brick.row == 0 ? palette::orange : clays[hash_text(brick.name) % 3];
    drawing.rect("brick-" + brick.name, box, {clay, palette::dark_wood, 2}, 3);
    drawing.line("shine-" + brick.name,
                 {{box.x + 5, box.y + 5}, {box.x + box.width - 5, box.y + 5}},
                 palette::white.faded(110), 3);
    paths::draw_place_name(drawing, brick);
  }
  const Point top{board_width / 2, board.places.front().box.y};
  drawing.polygon("flag", {{top.x, top.y - 44}, {top.x + 38, top.y - 33}, {top.x, top.y - 22}},
                  {palette::green});
  drawing.line("flag-pole", {{top.x, top.y - 44}, top}, palette::ink, 3);
}

std::vector<Pyramid::Strategy> Pyramid::strategies() const {
  // The top is row 0 here, and row 1 to pupils.
  const auto to_rows = [this](auto is_wanted) {
    return finish_or([=, this](const Turn& turn) {
      return turn.moves_where([&](Move move) { return is_wanted(board.places[move.place].row); });
    });
  };
  return {
      {{"always-climb", Level::habit, msg("Climbs to the next row."),
        msg("Who would you like to be first into the row below the top? How could you arrange "
            "it?")},
       paths::steps({Step::up_left, Step::up_right})},
      {{"avoid-second-row", Level::sees_ending, msg("Keeps out of the row below the top."),
        msg("In the row under that, who runs out of bricks first? Does it matter where you come "
            "in?"),
        false, "", msg("climbs to the row below the top when there is another way")},
       to_rows([](int row) { return row != 1; })},
      {{"odd-rows", Level::part_of_pattern,
        msg("Climbs to the odd rows, counting from the top, and keeps out of the even ones."),
        msg("Is every brick of those rows safe to climb to? Count the bricks on each side of it.")},
       to_rows([](int row) { return row % 2 == 0; })},
      optimal_strategy<Pyramid>(msg("Goes to a brick from which a win can be forced."),
                                msg("Would you start on a pyramid of ten rows? What about eleven?"),
                                false, msg("the safe bricks of the lower rows"))};
}

}  // namespace ludus::inline engine::pyramid
