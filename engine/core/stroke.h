#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::inline engine {

constexpr std::size_t most_stroke_points = 2000;

// Rounded to whole units: "12,40 15,44".
std::string stroke_text(std::span<const Point> stroke);
// None unless it has from two points to the most allowed, all on or near a board.
std::optional<std::vector<Point>> parse_stroke(std::string_view text);

}  // namespace ludus::inline engine
