#include <fmt/core.h>

#include "engine/games/board/cube_noughts/cube.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::cube_noughts {
namespace {

constexpr double side = 50;

Box cell_box(int cell) {
  const int layer = cell / 16;
  const int row = cell / 4 % 4;
  return {30 + layer * 236 + cell % 4 * side, 234 + row * side, side, side};
}

void draw_mark(Drawing& drawing, const std::string& id, Box box, int player, std::uint8_t alpha) {
  draw_nought_or_cross(drawing, id, box, player, box.width / 4, alpha);
}

// A place in the small picture of the layers stacked up.
Point in_stack(double column, double row, int layer) {
  return {430 + column * 38 - row * 13, 8 + layer * 44 + row * 9};
}
Point in_stack(int cell) { return in_stack(cell % 4 + 0.5, (cell >> 2 & 3) + 0.5, cell / 16); }

void draw_layer(Scene& scene, int layer) {
  const std::string id = fmt::format("layer-{}", layer + 1);
  const Box first = cell_box(16 * layer);
  scene.rect(id, Box{first.x, first.y, 4 * side, 4 * side}.inset(-5), {palette::dark_wood}, 9);
  const Message names[] = {msg("Layer 1 (top)"), msg("Layer 2"), msg("Layer 3"),
                           msg("Layer 4 (bottom)")};
  scene.label(id + "-name", {first.x, first.y - 34, 4 * side, 26}, names[layer], {.bold = true});
  scene.polygon(
      id + "-sheet",
      {in_stack(0, 0, layer), in_stack(4, 0, layer), in_stack(4, 4, layer), in_stack(0, 4, layer)},
      {palette::white, palette::dark_wood, 2});
  scene.label(id + "-number", Box::around(in_stack(4.7, 2, layer), 20, 20),
              std::to_string(layer + 1));
  for (int i = 0; i < 4; ++i) {
    scene.label(fmt::format("{}-column-{}", id, i),
                {first.x + i * side, first.y + 4 * side + 6, side, 17},
                std::string(1, static_cast<char>('a' + i)), {palette::muted});
    scene.label(fmt::format("{}-row-{}", id, i), {first.x - 21, first.y + i * side + 16, 14, 17},
                std::to_string(i + 1), {palette::muted});
    if (i == 0) continue;
    scene.line(fmt::format("{}-down-{}", id, i), {in_stack(i, 0, layer), in_stack(i, 4, layer)},
               palette::line, 1);
    scene.line(fmt::format("{}-across-{}", id, i), {in_stack(0, i, layer), in_stack(4, i, layer)},
               palette::line, 1);
  }
}

}  // namespace

Scene Cube::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const Position& position = view.position;
  scene.prompt = msg("Choose an empty cell.");
  scene.description = msg("You are {mark}.", view.viewer == 1 ? "x" : "o");
  std::vector<Box> layers;
  for (int layer = 0; layer < 4; ++layer) {
    draw_layer(scene, layer);
    layers.push_back({cell_box(16 * layer).x - 23, 200, 230, 258});
  }
  scene.add_part({ScenePart::Role::board, layers, 2});
  // The stack is wider here than it need be, so that it leaves the height to the layers.
  scene.parts.front().boxes = {{8, 6, 206, 120}, {330, 4, 300, 180}, {746, 6, 206, 120}};
  scene.parts.front().across = 3;
  for (const int player : {1, 2}) {
    draw_mark(scene, fmt::format("plays-{}", player),
              Box::around({player == view.near_player ? 97.0 : 863.0, 96}, 44, 44), player, 255);
  }
  for (const Cells line : lines()) {
    if ((position.theirs & line) != line) continue;
    scene.line(
        fmt::format("line-{}", line),
        {in_stack(board::lowest(line)), in_stack(static_cast<int>(std::bit_width(line)) - 1)},
        palette::orange, 5);
  }
  const Cells lit = full_lines(position.theirs) |
                    (view.history.empty() ? 0 : board::bit(view.history.back().move));
  const Cells crosses = to_move(position) == 1 ? position.mine : position.theirs;
  for (int cell = 0; cell < 64; ++cell) {
    const std::string name = move_text(cell);
    const Box box = cell_box(cell);
    const Box small = Box::around(in_stack(cell), 10, 6);
    scene.rect("cell-" + name, box.inset(1.5),
               {board::has(lit, cell) ? palette::yellow : palette::white}, 4);
    if (board::has(position.empty(), cell)) {
      Target& target = scene.target({name, cell_words(cell), box, "", name});
      draw_mark(target.ghost, "ghost", box.inset(13), view.viewer, 90);
      target.ghost.ellipse("ghost-in-stack", small.inset(-3), {palette::yellow, palette::ink, 1});
    } else {
      scene.refuse(box, msg("That cell is taken."));
      const int owner = board::has(crosses, cell) ? 1 : 2;
      draw_mark(scene, "mark-" + name, box.inset(13), owner, 255);
      draw_mark(scene, "stacked-" + name, small, owner, 255);
      scene.description.add_sentence(
          msg("{mark} on {cell}.", owner == 1 ? "x" : "o", cell_words(cell)));
    }
  }
  return scene;
}

}  // namespace ludus::inline engine::cube_noughts
