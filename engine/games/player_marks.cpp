#include "engine/games/player_marks.h"

namespace ludus::inline engine {

void draw_player_mark(Drawing& drawing, const std::string& id, Point centre, double radius,
                      int player, std::uint8_t alpha) {
  const Style style{palette::player(player).faded(alpha), palette::white.faded(alpha), radius / 9};
  const double side = radius * (player == 1 ? 2 : 1.8);
  drawing.rect(id, Box::around(centre, side, side), style, player == 1 ? radius : radius / 5);
}

void draw_cross(Drawing& drawing, const std::string& id, Box box, Colour colour, double pen) {
  const double right = box.x + box.width;
  const double bottom = box.y + box.height;
  drawing.line(id, {{box.x, box.y}, {right, bottom}, box.centre(), {right, box.y}, {box.x, bottom}},
               colour, pen);
}

void draw_nought_or_cross(Drawing& drawing, const std::string& id, Box box, int player, double pen,
                          std::uint8_t alpha) {
  const Colour colour = palette::player(player).faded(alpha);
  if (player == 2) return drawing.ellipse(id, box, {palette::none, colour, pen});
  draw_cross(drawing, id, box, colour, pen);
}

void draw_name_tag(Drawing& drawing, Box box, int player, const std::string& name) {
  const std::string id = "player-" + std::to_string(player);
  const double side = box.height;
  drawing.rect(id, box, {palette::white, palette::player(player), 2}, side / 4);
  draw_player_mark(drawing, id + "-mark", {box.x + side / 2, box.centre().y}, side * 0.32, player);
  drawing.label(id + "-name",
                {box.x + side, box.y + side * 0.18, box.width - side - 8, side * 0.64}, name,
                {.align = Align::left, .bold = true});
}

void draw_corner_tags(Scene& scene, std::span<const std::string> names, int near_player,
                      int to_move) {
  scene.add_players({{8, 6, 206, 40}, {746, 6, 206, 40}});
  for (const int player : {1, 2}) {
    const bool on_left = player == near_player;
    draw_name_tag(scene, {on_left ? 10.0 : 776.0, 7, 174, 38}, player, names[player - 1]);
    if (player != to_move) continue;
    const double tip = on_left ? 192 : 768;
    const double base = on_left ? 212 : 748;
    scene.polygon("turn-" + std::to_string(player), {{tip, 26}, {base, 14}, {base, 38}},
                  {palette::ink});
  }
}

void keep_under_tags(Scene& scene, double top, double height) {
  scene.add_players({{8, top, 190, height}, {762, top, 190, height}});
}

}  // namespace ludus::inline engine
