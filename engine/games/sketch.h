#pragma once

// Pictures that are laid out in hundredths of a box, so that they can be drawn at any size.

#include <string>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// Moves points given in hundredths of a box into that box.
std::vector<Point> placed_in(Box box, std::vector<Point> points);
// Rounds off the corners of a closed outline. A point given twice stays sharp.
std::vector<Point> rounded(std::vector<Point> outline);

// A picture in several parts, whose ids all begin with `id`.
struct Sketch {
  Drawing& drawing;
  std::string id;
  Box box;

  // The style's stroke is in the scene's units.
  void polygon(const std::string& part, const std::vector<Point>& points, Style style) const;
  // Edged in ink.
  void shape(const std::string& part, const std::vector<Point>& points, Colour fill,
             double edge = 1.6) const;
  void stroke(const std::string& part, const std::vector<Point>& points, Colour colour,
              double width) const;
  void dot(const std::string& part, Point centre, double radius, Colour fill) const;

 private:
  double pen(double hundredths) const { return box.width * hundredths / 100; }
};

}  // namespace ludus::inline engine
