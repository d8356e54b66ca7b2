#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/colour.h"
#include "engine/core/message.h"

namespace ludus::inline engine {

// Scenes have their own units, with the origin at the top left. A client scales the whole to fit.
struct Point {
  double x = 0;
  double y = 0;
  bool operator==(const Point&) const = default;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Box around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  Box inset(double by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
  Box moved(double right, double down) const { return {x + right, y + down, width, height}; }
  bool operator==(const Box&) const = default;
};

struct Style {
  Colour fill;
  Colour stroke;
  double stroke_width = 0;
  bool operator==(const Style&) const = default;
};

enum class Align { left, centre, right };

struct Lettering {
  Colour colour = palette::ink;
  Align align = Align::centre;
  bool bold = false;
  bool operator==(const Lettering&) const = default;
};

// A label is one line whose font size is this share of its box's height, or less to fit the width.
constexpr double label_font_share = 0.8;

// Clients slide a shape whose id is in both of two scenes, and fade the others in and out.
struct Shape {
  enum class Kind { rect, ellipse, line, polygon, label };

  std::string id;
  Kind kind = Kind::rect;
  Box box;
  Style style;
  double corner_radius = 0;
  std::vector<Point> points;
  Message text;
  Lettering lettering;
  bool operator==(const Shape&) const = default;
};

// Shapes, from back to front.
struct Drawing {
  std::vector<Shape> shapes;

  void rect(std::string id, Box box, Style style, double corner_radius = 0);
  void ellipse(std::string id, Box box, Style style);
  void circle(std::string id, Point centre, double radius, Style style);
  // With round ends and joins.
  void line(std::string id, std::vector<Point> points, Colour colour, double width);
  void polygon(std::string id, std::vector<Point> points, Style style);
  void label(std::string id, Box box, Message text, Lettering lettering = {});
  bool operator==(const Drawing&) const = default;
};

// A player's own notes on a board, such as a crossed-out digit. They are logged, but are no moves.
struct Mark {
  std::string place;
  std::string value;  // empty rubs it out
  bool operator==(const Mark&) const = default;
};
using Marks = std::map<std::string, std::string>;  // values by place

// Somewhere to tap. A tap makes `move` if there is one, else `mark` if it has a place, and
// otherwise sets the draft: the game's note of a move begun, such as the peg picked up from. An
// empty draft cancels.
struct Target {
  std::string id;
  Message name;  // spoken by screen readers
  Box box;
  std::string key;  // one lower-case character that taps it, or empty
  std::string move;
  std::string draft;
  Drawing ghost;  // shown on hover and focus
  Mark mark;      // it leaves the draft as it is
  bool operator==(const Target&) const = default;
};

// A move typed as numbers, where targets would be too many. Its text is each field's prefix
// and number in turn: "x" 5 "y" 3.
struct Entry {
  struct Field {
    Message label;
    std::string prefix;
    int low = 0;
    int high = 0;
    int decimals = 0;  // the most that may follow the point
    bool operator==(const Field&) const = default;
  };
  std::vector<Field> fields;
  Message button;
  bool operator==(const Entry&) const = default;
};

// What a game makes of a drawn stroke: a move, or else what is wrong, in words for the pupil.
struct StrokeReading {
  std::string move;
  std::string attachment;  // logged with the move, for scenes to draw
  Message problem;
};

// Boards use this size, at which one unit is about a pixel on a 1024 by 600 screen.
constexpr double board_width = 960;
constexpr double board_height = 460;

struct Scene : Drawing {
  double width = board_width;
  double height = board_height;
  Message description;          // the board in words, for screen readers
  Message prompt;               // what the player to move should do
  std::vector<Target> targets;  // in focus order; where they overlap, the last is on top
  std::optional<Entry> entry;
  // Where a move can be drawn. A press that hardly moves is still a tap.
  std::optional<Box> pen_area;

  // The reference holds until the next target is added.
  Target& target(Target added);
  // Draws a raised key with a caption, and makes it a target if it is enabled.
  void button(Target added, Message caption, bool enabled, Colour colour = palette::blue);
  bool operator==(const Scene&) const = default;
};

// Visits each piece of text that a pupil sees or hears in a scene.
void for_each_text(Scene& scene, const std::function<void(Message&)>& visit);

}  // namespace ludus::inline engine
