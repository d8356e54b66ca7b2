#include "engine/core/svg.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

std::string number(double value) { return decimal_text(value, 1); }

std::string paint(std::string_view attribute, Colour colour) {
  if (!colour.visible()) return fmt::format(R"( {}="none")", attribute);
  std::string text = fmt::format(R"( {}="{}")", attribute, css_text(colour.faded(255)));
  if (colour.alpha == 255) return text;
  return text + fmt::format(R"( {}-opacity="{:.2f}")", attribute, colour.alpha / 255.0);
}

std::string paint(const Style& style) {
  if (!style.stroke.visible()) return paint("fill", style.fill);
  return fmt::format(R"({}{} stroke-width="{}")", paint("fill", style.fill),
                     paint("stroke", style.stroke), number(style.stroke_width));
}

// The reader's font is unknown, so this allows for a face as wide as DejaVu Sans.
double width_in_ems(const Shape& label) {
  constexpr std::string_view narrow = " .,:;'!()|-ijlftrI";
  const auto narrow_count = std::ranges::count_if(
      label.text, [&](char letter) { return narrow.find(letter) != std::string_view::npos; });
  const auto wide_count = std::ranges::count_if(
      label.text, [](char letter) { return (letter >= 'A' && letter <= 'Z') || letter == 'm'; });
  const double ems = 0.63 * static_cast<double>(character_count(label.text)) -
                     0.25 * static_cast<double>(narrow_count) +
                     0.17 * static_cast<double>(wide_count);
  return std::max(0.3, label.lettering.bold ? ems * 1.1 : ems);
}

std::string label_element(const Shape& label) {
  const Box& box = label.box;
  const double size = std::min(box.height * label_font_share, box.width / width_in_ems(label));
  constexpr std::string_view anchors[] = {"start", "middle", "end"};
  const int align = static_cast<int>(label.lettering.align);
  return fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}"{}{}>{}</text>)",
                     number(box.x + box.width * align / 2), number(box.centre().y + 0.35 * size),
                     number(size), anchors[align],
                     label.lettering.bold ? R"( font-weight="bold")" : "",
                     paint("fill", label.lettering.colour), escape_markup(label.text));
}

std::string element(const Shape& shape) {
  const Box& box = shape.box;
  switch (shape.kind) {
    case Shape::Kind::rect:
      return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}"{}/>)", number(box.x),
                         number(box.y), number(box.width), number(box.height),
                         number(shape.corner_radius), paint(shape.style));
    case Shape::Kind::ellipse:
      return fmt::format(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}"{}/>)", number(box.centre().x),
                         number(box.centre().y), number(box.width / 2), number(box.height / 2),
                         paint(shape.style));
    case Shape::Kind::label: return label_element(shape);
    case Shape::Kind::line:
    case Shape::Kind::polygon: break;
  }
  std::vector<std::string> points;
  for (const Point point : shape.points) points.push_back(number(point.x) + "," + number(point.y));
  return fmt::format(R"(<{} points="{}"{}/>)",
                     shape.kind == Shape::Kind::line ? "polyline" : "polygon", join(points, " "),
                     paint(shape.style));
}

}  // namespace

std::string to_svg(const Scene& scene) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" aria-label="{2}" font-family="Arial, Helvetica, sans-serif" )"
      R"(stroke-linecap="round" stroke-linejoin="round">)",
      number(scene.width), number(scene.height), escape_markup(scene.description));
  for (const Shape& shape : scene.shapes) svg += element(shape);
  return svg + "</svg>\n";
}

}  // namespace ludus::inline engine
