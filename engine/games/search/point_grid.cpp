#include "engine/games/search/point_grid.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline engine::search {
namespace {

// Round numbers at least `room` apart on the screen, and the axis's last number.
std::vector<int> ticks(int last, double step, double room) {
  int spacing = 1;
  for (const int wider : {2, 5, 10, 20, 50, 100, 200, 500}) {
    if (spacing * step < room) spacing = wider;
  }
  std::vector<int> numbers;
  for (int number = 0; (last - number) * step >= room; number += spacing) numbers.push_back(number);
  numbers.push_back(last);
  return numbers;
}

}  // namespace

std::string spot_text(Spot spot) { return fmt::format("x{}y{}", spot.x, spot.y); }
std::string spot_words(Spot spot) { return fmt::format("({}, {})", spot.x, spot.y); }
Message spot_name(Spot spot) { return msg("{x} across, {y} up", spot.x, spot.y); }

std::optional<Spot> parse_spot(std::string_view text) {
  const auto y_at = text.find('y');
  if (!text.starts_with('x') || y_at == std::string_view::npos) return std::nullopt;
  const auto x = parse_int(text.substr(1, y_at - 1));
  const auto y = parse_int(text.substr(y_at + 1));
  return x && y && *x >= 0 && *y >= 0 ? std::optional(Spot{*x, *y}) : std::nullopt;
}

PointGrid::PointGrid(Spot top_right) : last(top_right) {
  // A wide step would push the outer points' targets off the board.
  const double height = last.y < 8 ? 352 : 384;
  step = {std::min(80.0, 520.0 / last.x), std::min(80.0, height / std::max(1, last.y))};
  if (last.x == last.y) step.x = step.y;
  origin = {342 - step.x * last.x / 2, 218 + step.y * last.y / 2};
}

PointGrid::PointGrid(Spot top_right, Box box) : last(top_right) {
  const double side = std::min(box.width, box.height);
  step = {side / last.x, side / last.y};
  origin = {box.centre().x - side / 2, box.centre().y + side / 2};
}

void PointGrid::draw(Scene& scene, Colour field, Colour pen) const {
  const Point far = at(last);
  scene.rect("field", Box{origin.x, far.y, far.x - origin.x, origin.y - far.y}.inset(-18), {field},
             14);
  const Box corners = spanning(around({0, 0}), around(last));
  const double left_margin =
      last.y == 0 ? 28
                  : std::max(56.0, 34 + 12.0 * static_cast<double>(std::to_string(last.y).size()));
  scene.add_board(spanning(
      corners, spanning({origin.x - left_margin, origin.y + 48}, {far.x + 28, far.y - 24})));
  const double overhang = last.y == 0 ? 10 : 0;
  const double width =
      std::max(30.0, 6 + 12.0 * static_cast<double>(std::to_string(last.x).size()));
  for (const int x : ticks(last.x, step.x, width)) {
    const Point foot = at({x, 0});
    scene.line(fmt::format("x-line-{}", x),
               {{foot.x, foot.y + overhang}, {foot.x, far.y - overhang}}, pen, 2);
    scene.label(fmt::format("x-{}", x), Box::around({foot.x, foot.y + 34}, width, 24),
                std::to_string(x));
  }
  for (const int y : ticks(last.y, step.y, last.x == last.y ? width : 30)) {
    const Point side = at({0, y});
    scene.line(fmt::format("y-line-{}", y), {side, {far.x, side.y}}, pen, 2);
    if (last.y == 0) continue;
    scene.label(fmt::format("y-{}", y), {side.x - 78, side.y - 12, 54, 24}, std::to_string(y),
                {.align = Align::right});
  }
}

Target PointGrid::target_for(Spot spot, std::string move, Message name) const {
  Target target{.id = move, .name = std::move(name), .box = around(spot), .move = move};
  target.ghost.line("ghost-path", {at({0, 0}), at({spot.x, 0}), at(spot)}, palette::blue.faded(90),
                    5);
  target.ghost.circle("ghost", at(spot), 12, {palette::blue.faded(150)});
  return target;
}

}  // namespace ludus::inline engine::search
