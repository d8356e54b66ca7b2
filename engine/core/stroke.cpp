#include "engine/core/stroke.h"

#include <fmt/core.h>

#include <cmath>

#include "engine/core/text.h"

namespace ludus::inline engine {

std::string stroke_text(std::span<const Point> stroke) {
  std::vector<std::string> pairs;
  for (const Point point : stroke)
    pairs.push_back(fmt::format("{},{}", std::lround(point.x), std::lround(point.y)));
  return join(pairs, " ");
}

std::optional<std::vector<Point>> parse_stroke(std::string_view text) {
  constexpr int furthest = 10'000;
  std::vector<Point> stroke;
  for (const std::string& pair : words(text)) {
    const std::vector<std::string> numbers = split(pair, ',');
    if (numbers.size() != 2 || stroke.size() == most_stroke_points) return std::nullopt;
    const std::optional<int> x = parse_int(numbers[0]);
    const std::optional<int> y = parse_int(numbers[1]);
    if (!x || !y || std::min(*x, *y) < -furthest || std::max(*x, *y) > furthest)
      return std::nullopt;
    stroke.push_back({static_cast<double>(*x), static_cast<double>(*y)});
  }
  if (stroke.size() < 2) return std::nullopt;
  return stroke;
}

}  // namespace ludus::inline engine
