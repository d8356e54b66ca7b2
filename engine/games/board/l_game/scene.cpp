// A draft is "h" and the shape of the L in hand; or "p", the squares that it was put down on, and
// perhaps the square of the neutral piece that has been picked up.

#include <fmt/core.h>

#include "engine/games/board/l_game/l_game.h"
#include "engine/games/board/tiles.h"
#include "engine/games/last_move.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::l_game {

using board::bit;
using board::cells_text;
using board::Each;
using board::parse_cells;

namespace {

const board::Grid grid = board::Grid::centred(4, 4);

void draw_neutral(Drawing& drawing, const std::string& id, int cell, std::uint8_t alpha = 255) {
  const Point centre = grid.box_of(cell).centre();
  drawing.circle(id, centre, 36, {palette::ink.faded(alpha)});
  drawing.circle(id + "-ring", centre, 24, {palette::none, palette::white.faded(alpha / 2), 3});
}

// Each keeps its id from move to move, so that it is seen to slide.
void draw_neutrals(Scene& scene, const LGame& game, const LGame::View& view) {
  int number = 0;
  for (int cell : Each{game.start().neutrals}) {
    for (const LGame::Ply& ply : view.history) {
      if (ply.move.neutral_from == bit(cell)) cell = board::lowest(ply.move.neutral_to);
    }
    const std::string id = fmt::format("neutral-{}", ++number);
    draw_neutral(scene, id, cell);
    // "p" and the L's four squares come before a lifted piece's square.
    if (view.draft.size() > 9 && view.draft.substr(9) == cells_text(bit(cell))) scene.held = id;
  }
}

void add_cancel(Scene& scene, Box panel) {
  scene.button({"cancel", msg("Start this move again"), board::panel_button(panel, 1), "x"},
               msg("Start again"), true, palette::muted);
}

void offer_pick_up(Scene& scene, Cells ell) {
  scene.prompt = msg("Pick up your L.");
  scene.refuse(grid.whole(), msg("Move your own L first."));
  for (const int cell : Each{ell}) {
    const std::string name = cells_text(bit(cell));
    scene
        .target({name, msg("Pick up your L at {cell}", name), grid.box_of(cell), "", "",
                 "h" + cells_text(board::shape_of(ell))})
        .kind = Target::Kind::piece;
  }
}

void offer_put_down(Scene& scene, const LGame& game, const LGame::View& view, Box panel) {
  const board::Cells held = parse_cells(view.draft.substr(1)).value();
  std::vector<board::Cells> places = game.places(view.position);
  std::erase_if(places, [&](board::Cells place) { return board::shape_of(place) != held; });
  const Colour colour = palette::player(view.viewer);
  draw_outline(scene, "was", grid, view.position.ell_of(view.viewer),
               {colour.faded(25), colour.faded(90), 2});
  offer_places(scene, grid, places, view.viewer, [&](board::Cells place, Target& target) {
    if (game.neutrals_move) {
      target.draft = "p" + cells_text(place);
    } else {
      target.move = cells_text(place);
    }
  });
  board::draw_hand(scene, panel, held, view.viewer, "h", true);
  add_cancel(scene, panel);
  scene.prompt = places.empty() ? msg("It has no new place this way round. Turn it, or flip it.")
                                : msg("Turn or flip it if you like. Then choose where it goes.");
}

void offer_neutrals(Scene& scene, const LGame::View& view, Cells ell, Box panel) {
  const std::string placed = "p" + cells_text(ell);
  const std::string_view lifted = view.draft.substr(placed.size());
  const Position& position = view.position;
  for (const int cell : Each{position.neutrals}) {
    const std::string name = cells_text(bit(cell));
    if (name == lifted) {
      scene.circle("lifted", grid.box_of(cell).centre(), 42, {palette::none, palette::orange, 7});
    }
    scene
        .target({name, msg("Round piece at {cell}", name), grid.box_of(cell), "", "",
                 name == lifted ? placed : placed + name})
        .kind = Target::Kind::piece;
  }
  const Cells taken = ell | position.neutrals | position.ell_of(other_player(view.viewer));
  for (const int cell : Each{lifted.empty() ? 0 : whole_board & ~taken}) {
    const std::string name = cells_text(bit(cell));
    scene.circle("fits-" + name, grid.box_of(cell).centre(), 6, {palette::muted});
    Target& target = scene.target({name, msg("Move it to {cell}", name), grid.box_of(cell), "",
                                   fmt::format("{}n{}{}", cells_text(ell), lifted, name)});
    draw_neutral(target.ghost, "ghost", cell, 90);
  }
  scene.button({"done", msg("Finish, and leave the round pieces"), board::panel_button(panel, 0),
                "d", cells_text(ell)},
               msg("Done"), true, palette::green);
  add_cancel(scene, panel);
  scene.prompt = lifted.empty() ? msg("Pick up a round piece to move it, or press Done.")
                                : msg("Choose an empty square for the round piece.");
}

}  // namespace

Scene LGame::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  draw_grid(scene, grid);
  std::array<Cells, 2> ells = view.position.ells;
  Cells& mine = ells[view.viewer - 1];
  if (!view.draft.empty()) {
    mine =
        view.draft[0] == 'h' ? 0 : static_cast<Cells>(parse_cells(view.draft.substr(1, 8)).value());
  }
  for (const int player : {1, 2}) {
    if (ells[player - 1] == 0) continue;
    draw_tile(scene, fmt::format("ell-{}", player), grid, ells[player - 1], player);
    scene.description.add_sentence(msg("The L of {name} covers {cells}.", view.name_of(player),
                                       board::cells_words(ells[player - 1])));
  }
  draw_neutrals(scene, *this, view);
  scene.description.add_sentence(
      msg("The round pieces are on {cells}.", board::cells_words(view.position.neutrals)));
  const Box panel = board::side_panel(view.viewer == view.near_player);
  board::add_hand_controls(scene, panel);
  if (view.draft.empty()) {
    offer_pick_up(scene, mine);
  } else if (mine == 0) {
    offer_put_down(scene, *this, view, panel);
  } else {
    offer_neutrals(scene, view, mine, panel);
  }
  return scene;
}

}  // namespace ludus::inline engine::l_game
