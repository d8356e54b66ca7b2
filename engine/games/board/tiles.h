#pragma once

// Draws square grids and the pieces on them, and lets a player handle a piece.

#include <functional>
#include <span>

#include "engine/core/scene.h"
#include "engine/games/board/polyomino.h"

namespace ludus::inline engine::board {

struct Grid {
  int rows;
  int cols;
  double side;
  Point corner;

  // As large as fits between the name tags.
  static Grid centred(int rows, int cols);
  // Just large enough for the shape, in the middle of the box.
  static Grid holding(Cells shape, Box box, double side);

  Box whole() const { return {corner.x, corner.y, cols * side, rows * side}; }
  Box box_of(int cell) const;
};

// The wooden edge, with a letter for each column and a number for each row. It is the scene's
// board.
void draw_frame(Scene& scene, const Grid& grid);
// The frame and empty squares.
void draw_grid(Scene& scene, const Grid& grid);

void draw_outline(Drawing& drawing, const std::string& id, const Grid& grid, Cells cells,
                  Style style);
// In the player's colour, with the player's mark on each square.
void draw_tile(Drawing& drawing, const std::string& id, const Grid& grid, Cells cells, int player);

// What a tap that puts a piece on these cells does: it sets the target's move or its draft.
using PutDown = std::function<void(Cells, Target&)>;

// Makes a target of each cell that one of the places covers. Each place gets the cell in its own
// middle, and any other cell goes to the nearest place, so that a tap need not be exact. The other
// cells say that the piece does not fit.
void offer_places(Scene& scene, const Grid& grid, std::span<const Cells> places, int player,
                  const PutDown& put_down);

// The piece in hand, above buttons to turn and flip it where that would change it. A button's draft
// is `prefix` and the cells of the new shape.
void draw_hand(Scene& scene, Box panel, Cells shape, int player, const std::string& prefix,
               bool enabled);
// A panel has two places for buttons: 0, where the hand has its own, and 1 below that.
Box panel_button(Box panel, int place);
// Makes the hand and those two places the scene's controls.
void add_hand_controls(Scene& scene, Box panel);

// The column beside the board, below a name tag.
Box side_panel(bool on_left);

}  // namespace ludus::inline engine::board
