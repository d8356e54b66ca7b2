#include "engine/games/take_away/table_top.h"

namespace ludus::inline engine {

void draw_table(Scene& scene, Box box) {
  scene.rect("table", box.inset(3), {rgb(0xDDEBDA), palette::dark_wood, 6}, 18);
}

void draw_no_entry(Drawing& drawing, const std::string& id, Point centre, double radius) {
  drawing.circle(id, centre, radius, {palette::ink, palette::white, radius / 7});
  drawing.rect(id + "-bar", Box::around(centre, radius * 1.3, radius * 0.36), {palette::white}, 1);
}

void draw_cancel_button(Scene& scene, Box box) {
  scene.button({.id = "cancel", .name = msg("Choose again"), .box = box}, msg("Choose again"), true,
               palette::muted);
}

}  // namespace ludus::inline engine
