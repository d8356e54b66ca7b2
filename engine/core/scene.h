#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/colour.h"
#include "engine/core/message.h"

namespace ludus::inline engine {

// Scenes have their own units, with the origin at the top left. A client scales the whole to fit,
// or on an upright screen stacks its parts.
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
  bool holds(Point at) const {
    return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
  }
  bool operator==(const Box&) const = default;
};

// The least box that holds both.
Box spanning(Box one, Box other);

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
  enum class Kind {
    plain,
    piece,      // a tap picks something up, and so does the start of a drag
    placement,  // only its ghost tells what it does, so a finger sees that first
    fatal,      // it plainly loses, so the focus never comes to it unasked
  };

  std::string id;
  Message name;  // spoken by screen readers
  Box box;
  std::string key;  // one lower-case character that taps it, or empty
  std::string move;
  std::string draft;
  Drawing ghost;  // shown on hover, focus and touch
  Mark mark;      // it leaves the draft as it is
  Kind kind = Kind::plain;
  std::string named_key;  // "Enter" or "Backspace", which taps it as `key` does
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

// Boxes cut from a scene, which an upright screen shows in lines, all at one scale. A box takes
// each shape whose centre it holds, and its share of each rectangle. What is in no box is left out.
struct ScenePart {
  // From the top of the screen down. A long history runs off the bottom, so put its latest first.
  enum class Role { players, board, controls, history };
  // How a wide board uses the height. Labels and round shapes keep their proportions.
  enum class Fit {
    whole,
    stretched,  // up to twice as tall
    turned,     // left becomes top; only for a map, where directions mean nothing
  };

  Role role = Role::board;
  std::vector<Box> boxes;
  int across = 1;  // boxes to a line
  Fit fit = Fit::whole;
  bool operator==(const ScenePart&) const = default;
};

struct Scene : Drawing {
  // Why a tap in these boxes does nothing, where it meets no target.
  struct Refusal {
    Message reason;
    std::vector<Box> boxes;
    bool operator==(const Refusal&) const = default;
  };

  double width = board_width;
  double height = board_height;
  Message description;          // the board in words, for screen readers
  Message prompt;               // what the player to move should do
  std::vector<Target> targets;  // in focus order; where they overlap, the last is on top
  std::optional<Entry> entry;
  // Where a move can be drawn. A press that hardly moves is still a tap.
  std::optional<Box> pen_area;
  std::vector<ScenePart> parts;   // in the order of their roles
  std::vector<Refusal> refusals;  // where they overlap, the last is on top
  // The id of the piece in hand, which can be dragged to a target. Shapes whose ids go on from it
  // with a hyphen are parts of it.
  std::string held;

  void add_part(ScenePart part);
  void add_board(Box box, ScenePart::Fit fit = ScenePart::Fit::whole);
  // These put all the boxes in one line, unless told how many go across.
  void add_players(std::vector<Box> boxes);
  void add_controls(std::vector<Box> boxes, int across = 0);
  void add_history(std::vector<Box> boxes, int across = 0);

  void refuse(Box box, Message reason);
  bool is_held(const Shape& shape) const;
  // It looks the same afterwards, but nothing on it answers a tap, a key or a stroke.
  void remove_inputs();
  // The reference holds until the next target is added.
  Target& target(Target added);
  // Draws a raised key with a caption, and makes it a target if it is enabled.
  void button(Target added, Message caption, bool enabled, Colour colour = palette::blue);
  bool operator==(const Scene&) const = default;
};

// Visits each piece of text that a pupil sees or hears in a scene.
void for_each_text(Scene& scene, const std::function<void(Message&)>& visit);

}  // namespace ludus::inline engine
