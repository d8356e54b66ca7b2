#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "engine/games/board/hex/hex.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::hex {

constexpr double row_height = std::numbers::sqrt3 / 2;

constexpr double usual_height = 352;
constexpr double least_width = 30;

struct Layout {
  Layout(int cells, int cells_a_row)
      : size(cells),
        row_length(cells_a_row),
        width(std::clamp(usual_height / rows_high(), least_width, 92.0)) {}

  double rows_high() const { return row_height * (size - 1) + 1.3; }
  // A large board makes the scene taller. It is wide too, and so starts below the goals.
  double drop() const { return width > least_width ? 0 : 22; }
  double growth() const { return std::max(0.0, width * rows_high() - usual_height); }

  Point at(double column, double row) const {
    const double middle = (size - 1) / 2.0;
    return {board_width / 2 + (column - middle + (row - middle) / 2) * width,
            258 + drop() + growth() / 2 + (row - middle) * row_height * width};
  }
  Point centre(int cell) const {
    const int row = cell / row_length;
    return at(cell % row_length, row);
  }
  Box box_of(int cell) const { return Box::around(centre(cell), width, width * row_height); }
  std::vector<Point> hexagon(int cell) const {
    std::vector<Point> corners;
    const int row = cell / row_length;
    for (int way = 0; way < 6; ++way) {
      const auto& next = ring[(way + 1) % 6];
      corners.push_back(at(cell % row_length + (ring[way][0] + next[0]) / 3.0,
                           row + (ring[way][1] + next[1]) / 3.0));
    }
    return corners;
  }

  int size;
  int row_length;  // in the numbering of cells
  double width;
};

namespace {

// Each side of the board has its owner's colour. The goals say the same in words.
void draw_edges(Scene& scene, const Layout& layout) {
  const double low = -0.7 - 7 / layout.width;
  const double high = layout.size - 1 - low;
  const double middle = (layout.size - 1) / 2.0;
  const Point corners[] = {layout.at(low, low), layout.at(high, low), layout.at(high, high),
                           layout.at(low, high)};
  for (int edge = 0; edge < 4; ++edge) {
    scene.polygon(fmt::format("edge-{}", edge),
                  {corners[edge], corners[(edge + 1) % 4], layout.at(middle, middle)},
                  {palette::player(edge % 2 + 1)});
  }
  const double beyond = low - 13 / layout.width;
  const Point near{layout.at(beyond - 0.1, 0).x - 14, layout.at(0, beyond).y - 10};
  scene.add_board(spanning({std::min(near.x, corners[0].x), near.y}, {corners[2].x, corners[2].y}));
  for (int i = 0; i < layout.size; ++i) {
    scene.label(fmt::format("column-{}", i),
                Box::around({layout.at(i, 0).x, layout.at(i, beyond).y}, 22, 18),
                std::string(1, static_cast<char>('a' + i)), {palette::muted});
    scene.label(fmt::format("row-{}", i), Box::around(layout.at(beyond - 0.1, i), 22, 18),
                std::to_string(i + 1), {palette::muted});
  }
}

void draw_goals(Scene& scene, int near_player) {
  keep_under_tags(scene, 48, 26);
  for (const int player : {1, 2}) {
    const double x = player == near_player ? 10 : 800;
    scene.label(fmt::format("goal-{}", player), {x, 50, 150, 22},
                player == 1 ? msg("top to bottom") : msg("left to right"),
                {palette::player(player), x < 100 ? Align::left : Align::right, true});
  }
}

}  // namespace

template <class Cells>
Scene scene_of(const Hex<Cells>& game, const typename Hex<Cells>::View& view) {
  const Grid<Cells>& grid = game.grid;
  Scene scene = scene_with_name_tags(game, view);
  const Layout layout(grid.size, stride<Cells>);
  if (layout.drop() > 0) scene.height += layout.drop() + layout.growth();
  const Stones<Cells>& stones = view.position.stones;
  draw_edges(scene, layout);
  draw_goals(scene, view.near_player);

  // The winning chain, less every stone that it can do without.
  const int last_side = 1 - view.position.side();
  Cells lit = game.over(view.position) ? stones[last_side] : 0;
  for_each_cell(lit, [&](int cell) {
    if (grid.joins(lit & ~bit<Cells>(cell), last_side)) lit &= ~bit<Cells>(cell);
  });
  if (!view.history.empty())
    lit |= stones[last_side] & ~view.history.back().before.stones[last_side];
  for_each_cell(grid.empty({}), [&](int cell) {
    scene.polygon("cell-" + game.move_text(cell), layout.hexagon(cell),
                  {has(lit, cell) ? palette::yellow : palette::paper, palette::muted, 1.5});
  });

  const double radius = layout.width * 0.35;
  scene.description =
      view.viewer == 1 ? msg("You join top to bottom.") : msg("You join left to right.");
  for (const int player : {1, 2}) {
    std::vector<Message> names;
    for_each_cell(stones[player - 1], [&](int cell) {
      names.push_back(game.move_text(cell));
      scene.refuse(layout.box_of(cell), msg("That cell is taken."));
      draw_player_mark(scene, fmt::format("stone-{}-{}", player, cell), layout.centre(cell), radius,
                       player);
    });
    scene.description.add_sentence(msg("Stones of {name}: {cells}.", view.name_of(player),
                                       names.empty() ? msg("none") : joined(names, ", ")));
  }
  for_each_cell(view.my_turn ? grid.empty(stones) : 0, [&](int cell) {
    const Box box = layout.box_of(cell);
    Target& target =
        scene.target({game.move_text(cell), game.move_text(cell), box, "", game.move_text(cell)});
    draw_player_mark(target.ghost, "ghost", box.centre(), radius, view.viewer, 110);
  });
  scene.prompt = msg("Choose an empty cell.");
  if (game.may_swap(view.position)) {
    const Box box{10, scene.height - 70, 130, 56};
    scene.add_controls({box});
    scene.button({"swap", msg("Swap: take over the first stone"), box, "s", "swap"}, msg("Swap"),
                 view.my_turn, palette::green);
    scene.prompt = msg("Choose an empty cell, or swap.");
  }
  return scene;
}

template Scene scene_of(const Hex<SmallCells>&, const Hex<SmallCells>::View&);
template Scene scene_of(const Hex<LargeCells>&, const Hex<LargeCells>::View&);

}  // namespace ludus::inline engine::hex
