#pragma once

// The places of a path game, and the steps between them.

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::inline engine::paths {

constexpr int nowhere = -1;

enum class Step { other, left, right, up, down, up_left, up_right };

struct Move {
  int place = nowhere;
  Step step = Step::other;

  // A move is known by its direction where it has one, so that the classifier can notice a habit
  // such as "always go right".
  std::uint64_t key() const { return step == Step::other ? 8 + place : static_cast<int>(step); }
  bool operator==(const Move&) const = default;
};

struct Place {
  std::string name;  // the text of a move to it
  int column = 0;
  int row = 0;
  Box box;
  std::string caption;  // written on it, if anything
  std::vector<Move> exits;
  Message word;  // for a place whose name is a word

  Message spoken_name() const { return word.empty() ? Message(name) : word; }
};

struct Board {
  std::vector<Place> places;
  std::vector<Move> openings;
  int start = nowhere;  // where the path already stands, on a board with no openings
  // Whether a path could come round to a place that it left long ago. Such a board has at most 64.
  bool has_loops = false;
  double height = board_height;
  // For an upright screen: what to show round the places, and what to do if they lie wide.
  double margin = 12;
  ScenePart::Fit fit = ScenePart::Fit::stretched;

  // Adds a place named after its cell, and returns its index.
  int add(int column, int row, Box box);
  // Joins a place to the one added before it, on its left, in both directions.
  void join_to_left(int place);
  bool leads_to(int from, int to) const;
  // `nowhere` if no place has that name.
  int find(std::string_view name) const;
};

// Writes a place's name in its corner, if there is room, so that "went to b3" can be followed.
void draw_place_name(Drawing& drawing, const Place& place);

// Equal cells in the middle of a board, below the players' names. The board grows taller rather
// than let a cell get too small to tap.
struct Grid {
  // `spare` is room kept free below and on each side.
  Grid(int columns, int rows, double spare, double widest_shape = 1);
  Box cell(double column, double row) const {
    return {whole.x + column * cell_width, whole.y + row * cell_height, cell_width, cell_height};
  }

  double cell_height;
  double cell_width;
  double scene_height;
  Box whole;
};

}  // namespace ludus::inline engine::paths
