#include "engine/games/paths/board.h"

#include <algorithm>

#include "engine/core/cell.h"

namespace ludus::inline engine::paths {

int Board::add(int column, int row, Box box) {
  places.push_back({cell_name(column, row), column, row, box});
  return static_cast<int>(places.size()) - 1;
}

void Board::join_to_left(int place) {
  places[place].exits.push_back({place - 1, Step::left});
  places[place - 1].exits.push_back({place, Step::right});
}

bool Board::leads_to(int from, int to) const {
  return std::ranges::count(places[from].exits, to, &Move::place) > 0;
}

int Board::find(std::string_view name) const {
  const auto found = std::ranges::find(places, name, &Place::name);
  return found == places.end() ? nowhere : static_cast<int>(found - places.begin());
}

void draw_place_name(Drawing& drawing, const Place& place) {
  const Box& box = place.box;
  if (box.height < 56 || box.width < 80) return;
  drawing.label("name-" + place.name, {box.x + 4, box.y + box.height - 19, 20, 17}, place.name,
                {palette::ink, Align::left});
}

Grid::Grid(int columns, int rows, double spare, double widest_shape) {
  constexpr double top = 64;
  const double widest = (board_width - 2 * spare) / columns;
  cell_height = std::clamp(std::min((board_height - top - spare) / rows, widest), 26.0, 84.0);
  cell_width = std::min(widest, cell_height * widest_shape);
  scene_height = std::max(board_height, top + rows * cell_height + spare);
  whole = Box::around({board_width / 2, (top + scene_height - spare) / 2}, columns * cell_width,
                      rows * cell_height);
}

}  // namespace ludus::inline engine::paths
