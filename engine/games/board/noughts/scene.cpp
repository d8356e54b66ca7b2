#include <fmt/core.h>

#include <bit>

#include "engine/games/board/noughts/noughts.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::noughts {
namespace {

constexpr double side = 140;
constexpr Point corner{(board_width - 3 * side) / 2, (board_height - 3 * side) / 2};

Box cell_box(int cell) {
  const int row = cell / 3;
  return {corner.x + cell % 3 * side, corner.y + row * side, side, side};
}

void draw_mark(Drawing& drawing, const std::string& id, Box box, int player, std::uint8_t alpha) {
  draw_nought_or_cross(drawing, id, box, player, box.width / 5, alpha);
}

void draw_grid(Scene& scene) {
  for (const int i : {1, 2}) {
    const double x = corner.x + i * side;
    const double y = corner.y + i * side;
    scene.line(fmt::format("down-{}", i), {{x, corner.y}, {x, corner.y + 3 * side}}, palette::ink,
               8);
    scene.line(fmt::format("across-{}", i), {{corner.x, y}, {corner.x + 3 * side, y}}, palette::ink,
               8);
  }
}

}  // namespace

Scene Noughts::scene(const View& view) const {
  Scene scene;
  scene.prompt = msg("Choose an empty square.");
  scene.description = msg("You are {mark}.", view.viewer == 1 ? "x" : "o");
  for (const int player : {1, 2}) {
    const double x = player == view.near_player ? 130 : 830;
    const std::string id = fmt::format("player-{}", player);
    draw_mark(scene, id, Box::around({x, 205}, 44, 44), player, 255);
    scene.label(id + "-name", Box::around({x, 262}, 200, 34), view.name_of(player), {.bold = true});
    for (const Cells line : lines) {
      if ((view.position.of(player) & line) != line) continue;
      scene.line(fmt::format("line-{}", line),
                 {cell_box(std::countr_zero(line)).centre(),
                  cell_box(static_cast<int>(std::bit_width(line)) - 1).centre()},
                 palette::yellow, 120);
    }
  }
  draw_grid(scene);
  scene.add_players({{30, 176, 200, 106}, {730, 176, 200, 106}});
  scene.add_board(spanning(cell_box(0), cell_box(8)).inset(-6));
  for (int cell = 0; cell < 9; ++cell) {
    const Box mark = cell_box(cell).inset(34);
    if (view.position.is_empty(cell)) {
      // The keys lie as on a number pad.
      Target& target = scene.target({.id = move_text(cell),
                                     .name = cell_words(cell),
                                     .box = cell_box(cell).inset(8),
                                     .key = std::to_string(7 - cell / 3 * 3 + cell % 3),
                                     .move = move_text(cell)});
      draw_mark(target.ghost, "ghost", mark, view.viewer, 80);
    } else {
      scene.refuse(cell_box(cell), msg("That square is taken."));
      const int owner = (view.position.of(1) & bit(cell)) != 0 ? 1 : 2;
      draw_mark(scene, "mark-" + move_text(cell), mark, owner, 255);
      scene.description.add_sentence(
          msg("{mark} in the {cell}.", owner == 1 ? "x" : "o", cell_words(cell)));
    }
  }
  return scene;
}

}  // namespace ludus::inline engine::noughts
