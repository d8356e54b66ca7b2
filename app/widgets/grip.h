#pragma once

#include <optional>
#include <string>

#include "engine/core/scene.h"

namespace ludus::widgets {

// The topmost target there, or null.
const Target* target_at(const Scene& scene, Point at);

// Follows a press on a board, which becomes a drag if it moves away from a piece.
class Grip {
 public:
  void press(const Scene& scene, Point at);
  // Returns the id of the target to tap, when the drag has just picked a piece up.
  std::optional<std::string> drag(Point to);
  // Where a piece was dropped, unless that is where it came from.
  std::optional<Point> lift();

  bool is_carrying() const { return is_carrying_; }
  // A copy of the piece in hand, under the pointer.
  Drawing carried(const Scene& scene) const;

 private:
  std::optional<Box> home_;  // of the piece under the press, if there is one
  std::optional<std::string> pick_up_;
  Point start_;
  Point now_;
  bool is_carrying_ = false;
};

}  // namespace ludus::widgets
