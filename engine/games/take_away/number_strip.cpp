#include "engine/games/take_away/number_strip.h"

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline engine {

Scene number_strip(int first, int last, int row_length, const Message& caption,
                   const std::function<bool(int)>& is_safe) {
  constexpr double top = 48;
  const double width = std::min(64.0, (board_width - 20) / row_length);
  const double height = std::min(width, 40.0);
  const int rows = (last - first) / row_length + 1;
  const double left = (board_width - width * row_length) / 2;

  Scene scene;
  scene.height = top + rows * height + 10;
  scene.label("caption", {10, 8, board_width - 20, 26}, caption);
  std::vector<std::string> safe_numbers;
  for (int number = first; number <= last; ++number) {
    const int row = (number - first) / row_length;
    const int column = (number - first) % row_length;
    const Box cell{left + column * width, top + row * height, width, height};
    const std::string text = std::to_string(number);
    const bool safe = is_safe(number);
    if (safe) safe_numbers.push_back(text);
    scene.rect("cell-" + text, cell.inset(2), {safe ? palette::blue : palette::panel},
               safe ? height / 2 - 2 : 3);
    scene.label("number-" + text, cell.inset(height / 5), text,
                {.colour = safe ? palette::white : palette::muted, .bold = safe});
  }
  scene.description = sentences({caption, join(safe_numbers, ", ")});
  return scene;
}

}  // namespace ludus::inline engine
