#include "engine/games/board/tiles.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace ludus::inline engine::board {
namespace {

bool covers(Cells cells, int column, int row) {
  return std::min(column, row) >= 0 && std::max(column, row) < 8 && has(cells, 8 * row + column);
}

// Walks clockwise round the piece, a little inside its edge.
std::vector<Point> outline_of(const Grid& grid, Cells cells) {
  const double inset = grid.side * 0.08;
  const int first_x = lowest(cells) % 8;
  const int first_y = lowest(cells) / 8;
  std::vector<Point> points;
  int x = first_x;
  int y = first_y;
  int across = 1;
  int down = 0;
  do {
    x += across;
    y += down;
    const auto is_ahead = [&](int to_right) {
      return covers(cells, x + (across - to_right * down - 1) / 2,
                    y + (down + to_right * across - 1) / 2);
    };
    const int turn = !is_ahead(1) ? 1 : is_ahead(-1) ? -1 : 0;
    if (turn == 0) continue;
    const int next_across = -turn * down;
    const int next_down = turn * across;
    points.push_back({grid.corner.x + x * grid.side - (down + next_down) * inset,
                      grid.corner.y + y * grid.side + (across + next_across) * inset});
    across = next_across;
    down = next_down;
  } while (x != first_x || y != first_y);
  return points;
}

int squared_distance(int cell, Cells cells) {
  int total = 0;
  for (const int other : Each{cells}) {
    const int across = cell % 8 - other % 8;
    const int down = cell / 8 - other / 8;
    total += across * across + down * down;
  }
  return total;
}

int middle_of(Cells cells) {
  int middle = lowest(cells);
  for (const int cell : Each{cells}) {
    if (squared_distance(cell, cells) < squared_distance(middle, cells)) middle = cell;
  }
  return middle;
}

Box tray_in(Box panel) { return {panel.x, 150, panel.width, 130}; }

}  // namespace

Grid Grid::centred(int rows, int cols) {
  const double side = std::min(100.0, 400.0 / std::max(rows, cols));
  return {rows, cols, side, {(board_width - cols * side) / 2, (board_height - rows * side) / 2}};
}

Grid Grid::holding(Cells shape, Box box, double side) {
  int rows = 0;
  int cols = 0;
  for (const int cell : Each{shape}) {
    rows = cell / 8 + 1;
    cols = std::max(cols, cell % 8 + 1);
  }
  const Box held = Box::around(box.centre(), cols * side, rows * side);
  return {rows, cols, side, {held.x, held.y}};
}

Box Grid::box_of(int cell) const {
  const int row = cell / 8;
  return {corner.x + cell % 8 * side, corner.y + row * side, side, side};
}

void draw_frame(Scene& scene, const Grid& grid) {
  scene.add_board(grid.whole().inset(-26));
  scene.rect("frame", grid.whole().inset(-24), {palette::wood, palette::dark_wood, 3}, 14);
  for (int column = 0; column < grid.cols; ++column) {
    const std::string name(1, static_cast<char>('a' + column));
    scene.label("column-" + name,
                Box::around({grid.box_of(column).centre().x, grid.corner.y - 12}, 20, 18), name);
  }
  for (int row = 0; row < grid.rows; ++row) {
    const std::string name = std::to_string(row + 1);
    scene.label("row-" + name,
                Box::around({grid.corner.x - 12, grid.box_of(8 * row).centre().y}, 20, 18), name);
  }
}

void draw_grid(Scene& scene, const Grid& grid) {
  draw_frame(scene, grid);
  for (const int cell : Each{rectangle(grid.rows, grid.cols)}) {
    scene.rect(fmt::format("square-{}", cell), grid.box_of(cell).inset(1.5), {palette::paper}, 4);
  }
}

void draw_outline(Drawing& drawing, const std::string& id, const Grid& grid, Cells cells,
                  Style style) {
  drawing.polygon(id, outline_of(grid, cells), style);
}

void draw_tile(Drawing& drawing, const std::string& id, const Grid& grid, Cells cells, int player) {
  draw_outline(drawing, id, grid, cells,
               {palette::player(player), palette::ink, std::max(1.0, grid.side / 28)});
  int number = 0;
  for (const int cell : Each{cells}) {
    const Box mark = grid.box_of(cell).inset(grid.side * 0.38);
    drawing.rect(fmt::format("{}-{}", id, ++number), mark, {palette::white.faded(190)},
                 player == 1 ? mark.width / 2 : 1);
  }
}

void offer_places(Scene& scene, const Grid& grid, std::span<const Cells> places, int player,
                  const PutDown& put_down) {
  std::map<int, Cells> place_at;
  for (const Cells place : places) {
    for (const int cell : Each{place}) {
      Cells& chosen = place_at.try_emplace(cell, place).first->second;
      if (squared_distance(cell, place) < squared_distance(cell, chosen)) chosen = place;
    }
  }
  for (const Cells place : places) place_at[middle_of(place)] = place;
  scene.refuse(grid.whole(), msg("It cannot go there this way round."));
  const Colour colour = palette::player(player);
  for (const auto& [cell, place] : place_at) {
    const std::string name = cells_text(bit(cell));
    if (cell == middle_of(place)) {
      scene.circle("fits-" + name, grid.box_of(cell).centre(), 5, {colour.faded(110)});
    }
    Target& target = scene.target({.id = name,
                                   .name = msg("{name}: cover {cells}", name, cells_words(place)),
                                   .box = grid.box_of(cell),
                                   .kind = Target::Kind::placement});
    draw_outline(target.ghost, "ghost", grid, place, {colour.faded(110), colour, 2});
    put_down(place, target);
  }
}

void draw_hand(Scene& scene, Box panel, Cells shape, int player, const std::string& prefix,
               bool enabled) {
  const Box tray = tray_in(panel);
  scene.held = "held";
  scene.rect("hand", tray, {palette::white, palette::line, 2}, 14);
  const Grid size = Grid::holding(shape, tray, 1);
  const double side = std::min(56.0, (tray.height - 20) / std::max(size.rows, size.cols));
  draw_tile(scene, "held", Grid::holding(shape, tray, side), shape, player);
  const bool flips = orientations(shape).size() > 2 && count(shape) > 2;
  Box first = panel_button(panel, 0);
  if (flips) first.width = (first.width - 8) / 2;
  if (turned(shape) != shape) {
    scene.button(
        {"turn", msg("Turn the piece"), first, "t", "", prefix + cells_text(turned(shape))},
        msg("Turn"), enabled, palette::green);
  }
  if (flips) {
    scene.button({"flip", msg("Flip the piece over"), first.moved(first.width + 8, 0), "f", "",
                  prefix + cells_text(flipped(shape))},
                 msg("Flip"), enabled, palette::green);
  }
}

Box panel_button(Box panel, int place) { return {panel.x, 288 + 62.0 * place, panel.width, 54}; }

void add_hand_controls(Scene& scene, Box panel) {
  scene.add_controls({tray_in(panel), spanning(panel_button(panel, 0), panel_button(panel, 1))});
}

Box side_panel(bool on_left) { return {on_left ? 10.0 : 730.0, 62, 220, 388}; }

}  // namespace ludus::inline engine::board
