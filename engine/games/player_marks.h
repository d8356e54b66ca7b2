#pragma once

#include <span>
#include <string>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// Player 1's mark is round and player 2's is square, so that they differ by more than hue.
void draw_player_mark(Drawing& drawing, const std::string& id, Point centre, double radius,
                      int player, std::uint8_t alpha = 255);

// One stroke, so that a faded cross is no darker in the middle.
void draw_cross(Drawing& drawing, const std::string& id, Box box, Colour colour, double pen);

// A cross for player 1, and a nought for player 2.
void draw_nought_or_cross(Drawing& drawing, const std::string& id, Box box, int player, double pen,
                          std::uint8_t alpha);

// The player's mark and name.
void draw_name_tag(Drawing& drawing, Box box, int player, const std::string& name);

// A tag in each top corner, the near player's on the left. An arrow points at the player to move,
// if any.
void draw_corner_tags(Scene& scene, std::span<const std::string> names, int near_player,
                      int to_move);
// What stands below each tag, from `top` down, stays below it on an upright screen.
void keep_under_tags(Scene& scene, double top, double height);

template <class G>
void draw_name_tags(Scene& scene, const G& game, const typename G::View& view) {
  draw_corner_tags(scene, view.names, view.near_player,
                   game.over(view.position) ? 0 : game.to_move(view.position));
}

template <class G>
Scene scene_with_name_tags(const G& game, const typename G::View& view) {
  Scene scene;
  draw_name_tags(scene, game, view);
  return scene;
}

}  // namespace ludus::inline engine
