#include "engine/games/take_away/theory_grid.h"

#include <fmt/core.h>

#include <algorithm>

namespace ludus::inline engine {

Scene theory_grid(const GridAxis& across, const GridAxis& down, const Message& caption,
                  const std::function<GridCell(int, int)>& cell_at) {
  constexpr double top = 96;
  constexpr double side = 140;
  const int columns = across.last - across.first + 1;
  const int rows = down.last - down.first + 1;
  const double widest = (board_width - side - 10) / columns;
  const double height = std::min(widest, std::clamp(400.0 / rows, 22.0, 44.0));
  const double width = std::min(widest, height * 1.3);
  const double left = std::max(side, (board_width - width * columns) / 2);
  const Lettering heading{.bold = true};

  Scene scene;
  scene.height = top + rows * height + 10;
  scene.description =
      sentences({caption, msg("Marked ({across}, {down}):", across.title, down.title)});
  scene.label("caption", {10, 8, board_width - 20, 26}, caption);
  scene.label("across", {left, 46, width * columns, 22}, across.title, heading);
  scene.label("down", {left - side + 2, top + rows * height / 2 - 11, side - 42, 22}, down.title,
              {.align = Align::right, .bold = true});
  for (int y = down.first; y <= down.last; ++y) {
    const double cell_top = top + (y - down.first) * height;
    scene.label(fmt::format("row-{}", y), Box::around({left - 17, cell_top + height / 2}, 28, 18),
                std::to_string(y), {palette::muted});
    for (int x = across.first; x <= across.last; ++x) {
      const Box box{left + (x - across.first) * width, cell_top, width, height};
      if (y == down.first) {
        scene.label(fmt::format("column-{}", x), {box.x + 1, top - 22, width - 2, 18},
                    std::to_string(x), {palette::muted});
      }
      const GridCell cell = cell_at(x, y);
      const std::string id = fmt::format("cell-{}-{}", x, y);
      scene.rect(id, box.inset(1.5), {cell.safe ? palette::blue : palette::panel},
                 cell.safe ? std::min(width, height) / 2 - 1.5 : 3);
      if (cell.safe) scene.description += fmt::format(" ({}, {})", x, y);
      if (cell.text.empty()) continue;
      scene.label(id + "-text", box.inset(height / 6), cell.text,
                  {.colour = cell.safe ? palette::white : palette::ink, .bold = cell.safe});
    }
  }
  return scene;
}

}  // namespace ludus::inline engine
