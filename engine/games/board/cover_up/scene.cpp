#include <fmt/core.h>

#include "engine/core/text.h"
#include "engine/games/board/cover_up/cover_up.h"
#include "engine/games/board/tiles.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::cover_up {

using namespace board;

namespace {

Message name_of(const Piece& piece) { return msg("{letter} piece", upper_first({piece.letter})); }

void draw_pool(Scene& scene, const CoverUp& game, const Position& position) {
  scene.rect("table", {250, 10, 460, 440}, {palette::wood, palette::dark_wood, 3}, 14);
  scene.add_board({248, 8, 464, 444});
  scene.prompt = msg("Pick a piece to keep.");
  scene.description.add_sentence(msg("The pieces are being shared out."));
  for (const int index : Each{position.pool}) {
    const Piece& piece = game.pieces[index];
    const int row = index / 3;
    const Box slot{262.0 + index % 3 * 147, 20.0 + row * 106, 142, 101};
    const std::string letter{piece.letter};
    scene.rect("pool-slot-" + letter, slot, {palette::paper}, 10);
    draw_outline(scene, "pool-" + letter, Grid::holding(piece.shape, slot, 26), piece.shape,
                 {palette::green, palette::ink, 1.5});
    scene.target({"pick-" + letter, name_of(piece), slot, letter, letter});
  }
}

// A piece that no longer fits anywhere is grey.
void draw_tray(Scene& scene, const CoverUp& game, const CoverUp::View& view, int player) {
  const Box panel = side_panel(player == view.near_player);
  std::vector<Box> slots;
  for (const double down : {30, 136, 242}) {
    for (const double right : {0, 113})
      slots.push_back({panel.x + right, panel.y + down, 107, 100});
  }
  if (player == view.viewer) {
    scene.add_controls(slots);
    for (const Box slot : slots) {
      scene.refuse(slot, view.position.pool == 0 ? msg("There is no piece there.")
                                                 : msg("Share out the pieces first."));
    }
  } else {
    scene.add_history(slots);
  }
  int place = 0;
  std::vector<Message> names;
  for (const int index : Each{view.position.hand_of(player)}) {
    const Piece& piece = game.pieces[index];
    const Box slot = slots.at(place++);
    const std::string id = fmt::format("piece-{}-{}", player, piece.letter);
    const Grid grid = Grid::holding(piece.shape, slot, game.has_pentominoes() ? 19 : 23);
    names.push_back(name_of(piece));
    scene.rect(id + "-slot", slot, {palette::white, palette::line, 2}, 10);
    if (game.places_for(static_cast<Hand>(bit(index)), view.position.free) == 0) {
      draw_outline(scene, id, grid, piece.shape, {palette::panel, palette::muted, 1});
      scene.refuse(slot, msg("That piece no longer fits anywhere."));
      continue;
    }
    draw_tile(scene, id, grid, piece.shape, player);
    if (player != view.viewer) {
      scene.refuse(slot, msg("That piece is not yours."));
    } else if (view.position.pool == 0) {
      scene.target({id, name_of(piece), slot, std::to_string(place), "", cells_text(piece.shape)})
          .kind = Target::Kind::piece;
    }
  }
  scene.description.add_sentence(msg("Pieces left for {name}: {pieces}.", view.name_of(player),
                                     names.empty() ? msg("none") : and_list(names)));
}

void draw_held(Scene& scene, const CoverUp& game, const CoverUp::View& view, Cells held) {
  std::vector<Cells> places;
  const Stencil stencil(held);
  for (const int corner : Each{stencil.corners(view.position.free)})
    places.push_back(stencil.at(corner));
  offer_places(scene, Grid::centred(game.rows, game.cols), places, view.viewer,
               [](Cells place, Target& target) { target.move = cells_text(place); });
  const Box panel = side_panel(view.viewer == view.near_player);
  add_hand_controls(scene, panel);
  draw_hand(scene, panel, held, view.viewer, "", true);
  scene.button({"cancel", msg("Put the piece back"), panel_button(panel, 1), "x"}, msg("Put back"),
               true, palette::muted);
  scene.prompt = places.empty() ? msg("It does not fit this way round. Turn it, or flip it.")
                                : msg("Turn or flip it if you like. Then choose where it goes.");
}

}  // namespace

// The draft is the shape of the piece in hand.
Scene CoverUp::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  scene.description = msg("A board of {rows} rows and {cols} columns.", rows, cols);
  scene.prompt = msg("Pick up one of your pieces.");
  const Grid grid = Grid::centred(rows, cols);
  if (view.position.pool == 0) {
    draw_grid(scene, grid);
    scene.refuse(grid.whole(), msg("Pick up one of your pieces first."));
  } else {
    draw_pool(scene, *this, view.position);
  }
  for (const Ply& ply : view.history) {
    if (ply.move.cells == 0) continue;
    draw_tile(scene, "tile-" + cells_text(ply.move.cells), grid, ply.move.cells, ply.player);
    scene.description.add_sentence(msg("A piece covers {cells}.", cells_words(ply.move.cells)));
  }
  const std::optional<Cells> held = parse_cells(view.draft);
  if (held) draw_held(scene, *this, view, *held);
  for (const int player : {1, 2}) {
    if (!held || player != view.viewer) draw_tray(scene, *this, view, player);
  }
  return scene;
}

}  // namespace ludus::inline engine::cover_up
