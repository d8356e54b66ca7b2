#include "engine/games/sketch.h"

namespace ludus::inline engine {

std::vector<Point> placed_in(Box box, std::vector<Point> points) {
  for (Point& point : points) {
    point = {box.x + point.x * box.width / 100, box.y + point.y * box.height / 100};
  }
  return points;
}

// Chaikin's method: cut each corner, twice over.
std::vector<Point> rounded(std::vector<Point> outline) {
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Point> cut;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Point from = outline[i];
      const Point to = outline[(i + 1) % outline.size()];
      for (const double share : {0.25, 0.75}) {
        cut.push_back({from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)});
      }
    }
    outline = std::move(cut);
  }
  return outline;
}

void Sketch::polygon(const std::string& part, const std::vector<Point>& points, Style style) const {
  drawing.polygon(id + "-" + part, placed_in(box, points), style);
}

void Sketch::shape(const std::string& part, const std::vector<Point>& points, Colour fill,
                   double edge) const {
  polygon(part, points, {fill, palette::ink, pen(edge)});
}

void Sketch::stroke(const std::string& part, const std::vector<Point>& points, Colour colour,
                    double width) const {
  drawing.line(id + "-" + part, placed_in(box, points), colour, pen(width));
}

void Sketch::dot(const std::string& part, Point centre, double radius, Colour fill) const {
  drawing.circle(id + "-" + part, placed_in(box, {centre})[0], pen(radius), {fill});
}

}  // namespace ludus::inline engine
