#include <fmt/core.h>

#include "engine/games/board/fox_and_geese/fox_and_geese.h"
#include "engine/games/board/tiles.h"
#include "engine/games/player_marks.h"
#include "engine/games/sketch.h"

namespace ludus::inline engine::fox_and_geese {

using namespace board;

namespace {

void draw_fox(const Sketch& fox) {
  const Style fur{rgb(0xF08A24), palette::ink, 1.5};
  fox.polygon("head", {{14, 10}, {38, 28}, {62, 28}, {86, 10}, {90, 56}, {50, 92}, {10, 56}}, fur);
  fox.polygon("cheeks", {{12, 56}, {38, 62}, {50, 84}, {62, 62}, {88, 56}, {50, 90}},
              {palette::white});
  fox.dot("left-eye", {35, 50}, 5, palette::ink);
  fox.dot("right-eye", {65, 50}, 5, palette::ink);
  fox.dot("nose", {50, 85}, 6, palette::ink);
}

void draw_goose(const Sketch& goose) {
  goose.polygon("beak", {{78, 15}, {96, 25}, {78, 29}}, {palette::orange, palette::ink, 1});
  goose.polygon("body",
                {{6, 50},
                 {26, 55},
                 {44, 50},
                 {58, 52},
                 {58, 36},
                 {56, 20},
                 {61, 11},
                 {71, 9},
                 {79, 15},
                 {79, 28},
                 {73, 33},
                 {77, 50},
                 {83, 64},
                 {79, 80},
                 {64, 90},
                 {38, 90},
                 {20, 80},
                 {10, 66}},
                {palette::white, palette::ink, 1.5});
  goose.polygon("wing", {{26, 64}, {50, 60}, {64, 68}, {54, 79}, {38, 77}}, {palette::line});
  goose.dot("eye", {70, 20}, 3, palette::ink);
}

void draw_animals(Scene& scene, const FoxAndGeese& game, const FoxAndGeese::View& view, Grid grid,
                  Cells lifted) {
  if (has(lifted, view.position.fox)) scene.held = "fox";
  draw_fox({scene, "fox", grid.box_of(view.position.fox).inset(2)});
  int number = 0;
  // Each goose keeps its id from move to move, so that it is seen to slide.
  for (int cell : Each{game.start().geese}) {
    for (const FoxAndGeese::Ply& ply : view.history) {
      if (ply.move.from == cell) cell = ply.move.to;
    }
    const std::string id = fmt::format("goose-{}", ++number);
    draw_goose({scene, id, grid.box_of(cell).inset(2)});
    if (has(lifted, cell)) scene.held = id;
  }
  keep_under_tags(scene, 76, 108);
  for (const int player : {1, 2}) {
    const Box portrait = Box::around({player == view.near_player ? 97.0 : 863.0, 130}, 120, 120);
    const Sketch sketch{scene, fmt::format("portrait-{}", player), portrait};
    player == fox_player ? draw_fox(sketch) : draw_goose(sketch);
  }
}

}  // namespace

// The draft is the square of the goose picked up. The fox needs no picking up.
Scene FoxAndGeese::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const Position& position = view.position;
  const Grid grid = Grid::centred(size, size);
  draw_frame(scene, grid);
  scene.rect("light", grid.whole(), {palette::paper});
  for (const int cell : Each{dark_})
    scene.rect(fmt::format("dark-{}", cell), grid.box_of(cell), {rgb(0x4F8A5B)});
  const Cells lifted =
      position.mover == fox_player ? bit(position.fox) : parse_cells(view.draft).value_or(0);
  if (view.my_turn && lifted != 0)
    scene.rect("lifted", grid.box_of(lowest(lifted)), {palette::yellow});
  draw_animals(scene, *this, view, grid, lifted);
  scene.description =
      view.viewer == fox_player ? msg("You have the fox.") : msg("You have the geese.");
  scene.description.add_sentence(msg("The fox is on {cell}. The geese are on {cells}.",
                                     cells_text(bit(position.fox)), cells_words(position.geese)));
  if (!view.my_turn) return scene;

  scene.prompt = lifted == 0 ? msg("Pick up a goose.") : msg("Choose a square to step to.");
  scene.refuse(grid.whole(),
               lifted == 0 ? msg("Pick up a goose first.")
               : position.mover == fox_player
                   ? msg("The fox takes one diagonal step, to an empty square.")
                   : msg("A goose takes one diagonal step forwards, to an empty square."));
  for (const int cell : Each{position.mover == fox_player ? 0 : position.geese}) {
    if (steps_from(position, bit(cell)) == 0) {
      scene.refuse(grid.box_of(cell), msg("That goose cannot move."));
      continue;
    }
    const std::string name = cells_text(bit(cell));
    scene
        .target({name, msg("Goose on {cell}", name), grid.box_of(cell), "", "",
                 has(lifted, cell) ? "" : name})
        .kind = Target::Kind::piece;
  }
  for (const int cell : Each{steps_from(position, lifted)}) {
    const std::string name = cells_text(bit(cell));
    scene.circle("step-" + name, grid.box_of(cell).centre(), 8, {palette::yellow, palette::ink, 1});
    scene.target(
        {name, msg("Step to {cell}", name), grid.box_of(cell), "", cells_text(lifted) + name});
  }
  return scene;
}

}  // namespace ludus::inline engine::fox_and_geese
