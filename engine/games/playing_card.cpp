#include "engine/games/playing_card.h"

#include <fmt/core.h>

namespace ludus::inline engine {

void draw_card_table(Drawing& drawing) {
  drawing.rect("table", Box{0, 0, board_width, board_height}.inset(4),
               {rgb(0x1E6B52), palette::dark_wood, 8}, 26);
}

void draw_blank_card(Drawing& drawing, const std::string& id, Box box, bool marked) {
  const double corner = box.width / 10;
  drawing.rect(id + "-shadow", box.moved(2, 3), {palette::ink.faded(110)}, corner);
  if (marked) drawing.rect(id + "-marked", box.inset(-5), {palette::yellow}, corner + 4);
  drawing.rect(id, box, {palette::white, palette::ink, marked ? 2.0 : 1.0}, corner);
}

void draw_playing_card(Drawing& drawing, const std::string& id, Box box, int number, bool marked) {
  // Which of a three by three grid's places hold a diamond.
  constexpr int pips[] = {0, 0020, 0202, 0222, 0505, 0525, 0555, 0575, 0757, 0777};
  constexpr Colour red = rgb(0xB3261E);
  draw_blank_card(drawing, id, box, marked);
  drawing.label(
      id + "-number",
      {box.x + box.width * 0.1, box.y + box.height * 0.03, box.width * 0.8, box.height * 0.34},
      std::to_string(number), {red, Align::left, true});
  const double size = box.width * (number == 1 ? 0.18 : 0.085);
  for (int place = 0; place < 9; ++place) {
    if ((pips[number] >> place & 1) == 0) continue;
    const int row = place / 3;
    const double x = box.x + box.width * (0.25 + place % 3 * 0.25);
    const double y = box.y + box.height * (0.47 + row * 0.19);
    drawing.polygon(fmt::format("{}-pip-{}", id, place),
                    {{x, y - 1.35 * size}, {x + size, y}, {x, y + 1.35 * size}, {x - size, y}},
                    {red});
  }
}

}  // namespace ludus::inline engine
