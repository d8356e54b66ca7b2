#pragma once

// A grid whose points, not its squares, are the places: Hurkle's and Fleet's.

#include "engine/core/scene.h"

namespace ludus::inline engine::search {

// Across and up from the bottom left.
struct Spot {
  int x = 0;
  int y = 0;
  bool operator==(const Spot&) const = default;
};

// "x5y3", "(5, 3)" and "5 across, 3 up".
std::string spot_text(Spot spot);
std::string spot_words(Spot spot);
Message spot_name(Spot spot);
std::optional<Spot> parse_spot(std::string_view text);

// With `last.y` zero it is a number line.
struct PointGrid {
  Spot last;
  Point step;
  Point origin;

  // On the left of a board.
  explicit PointGrid(Spot top_right);
  // A small square one.
  PointGrid(Spot top_right, Box box);

  Point at(Spot spot) const { return {origin.x + spot.x * step.x, origin.y - spot.y * step.y}; }
  Box around(Spot spot) const { return Box::around(at(spot), step.x, step.y); }
  // With its numbers, as the scene's board.
  void draw(Scene& scene, Colour field, Colour pen) const;
  // Shows the way there: across first, then up.
  Target target_for(Spot spot, std::string move, Message name) const;
};

}  // namespace ludus::inline engine::search
