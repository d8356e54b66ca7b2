#include "engine/games/search/black_box/rays.h"

#include <algorithm>

namespace ludus::inline engine::black_box {
namespace {

// East, north, west, south: the ways in from the four sides, each a left turn from the last.
constexpr int step_x[] = {1, 0, -1, 0};
constexpr int step_y[] = {0, -1, 0, 1};

}  // namespace

Rays::Rays(int its_side) : side(its_side) {
  const auto is_inside = [&](int x, int y) { return std::min(x, y) >= 0 && std::max(x, y) < side; };
  const auto bit = [&](int x, int y) { return is_inside(x, y) ? Atoms{1} << (y * side + x) : 0; };
  const auto index_of = [&](int x, int y, int way) {
    if (is_inside(x, y)) return ports() + 4 * (y * side + x) + way;
    return ~(x < 0 ? y : y == side ? side + x : x == side ? 3 * side - 1 - y : 4 * side - 1 - x);
  };
  const auto add = [&](int x, int y, int way) {
    const int left = (way + 1) % 4;
    const int next_x = x + step_x[way];
    const int next_y = y + step_y[way];
    states_.push_back({x, y, bit(next_x, next_y), bit(next_x + step_x[left], next_y + step_y[left]),
                       bit(next_x - step_x[left], next_y - step_y[left]),
                       index_of(next_x, next_y, way), index_of(x, y, left),
                       index_of(x, y, (way + 3) % 4)});
  };
  for (int i = 0; i < side; ++i) add(-1, i, 0);
  for (int i = 0; i < side; ++i) add(i, side, 1);
  for (int i = 0; i < side; ++i) add(side, side - 1 - i, 2);
  for (int i = 0; i < side; ++i) add(side - 1 - i, -1, 3);
  for (int cell = 0; cell < side * side; ++cell) {
    for (int way = 0; way < 4; ++way) add(cell % side, cell / side, way);
  }
}

bool Rays::answer_alike(Atoms one, Atoms other) const {
  for (int port = 0; port < ports(); ++port) {
    if (fate(one, port) != fate(other, port)) return false;
  }
  return true;
}

}  // namespace ludus::inline engine::black_box
