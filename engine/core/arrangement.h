#pragma once

// Stacks a scene's parts for an upright screen. app/web/pupil/arrangement.js does the same for the
// browser.

#include <vector>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// In pixels. A finger tries a smaller target first, and chooses it with a second tap.
constexpr double least_target = 40;

// One box of a part, and where it is shown.
struct Pane {
  Box from;
  Box to;
  ScenePart::Role role = ScenePart::Role::board;
  bool is_turned = false;

  Point place(Point in_scene) const;
  Point source(Point shown) const;
};

struct Arrangement {
  // In pixels, and taller than the room if the history is long. With no panes it is as it was
  // given.
  Scene scene;
  std::vector<Pane> panes;

  // Where a point drawn on the board lies in the scene that was given.
  Point source(Point shown) const;
};

Arrangement arrange_scene(const Scene& scene, double width, double height);

}  // namespace ludus::inline engine
