#include "engine/games/board/dominoes/dominoes.h"
#include "engine/games/board/tiles.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::dominoes {

using namespace board;

// The draft is the shape of the piece in hand.
Scene Placing::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const Grid grid = Grid::centred(rows, cols);
  draw_grid(scene, grid);
  scene.description = msg("A board of {rows} rows and {cols} columns.", rows, cols);
  for (const Ply& ply : view.history) {
    draw_tile(scene, "tile-" + cells_text(ply.move), grid, ply.move, ply.player);
    const Message cells = cells_words(ply.move);
    scene.description.add_sentence(has_plates() ? msg("A plate covers {cells}.", cells)
                                                : msg("A domino covers {cells}.", cells));
  }
  const Box panel = side_panel(view.viewer == view.near_player);
  add_hand_controls(scene, panel);
  if (over(view.position)) return scene;

  std::vector<Cells> places;
  list_moves(view.position, places);
  const Cells held = parse_cells(view.draft).value_or(shape_of(places.front()));
  std::erase_if(places, [&](Cells place) { return shape_of(place) != held; });
  if (view.my_turn) {
    offer_places(scene, grid, places, view.viewer,
                 [](Cells place, Target& target) { target.move = cells_text(place); });
  }
  draw_hand(scene, panel, held, view.viewer, "", view.my_turn);
  scene.prompt = places.empty() ? msg("It does not fit this way round. Turn it.")
                 : has_plates() ? msg("Choose where to put your plate.")
                                : msg("Choose where to put your domino.");
  return scene;
}

}  // namespace ludus::inline engine::dominoes
