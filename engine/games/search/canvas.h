#pragma once

// A square of cells that a player paints, to hide a pattern or to work one out. The paint is the
// player's own marks until it is handed in as a guess. The draft is the brush in hand.

#include "engine/games/search/mystery.h"

namespace ludus::inline engine::search {

// A pattern has two bits a cell, in reading order.
constexpr int paint_at(Code pattern, int cell) {
  return static_cast<int>(pattern >> (2 * cell) & 3);
}
constexpr Code paint_bits(int cell, int paint) { return static_cast<Code>(paint) << (2 * cell); }

constexpr int unpainted = -1;
using Cells = std::vector<int>;

// None until every cell is painted.
std::optional<Code> pattern_of(const Cells& cells);

struct Canvas {
  int side;
  // Their English names are logged in marks, and the first letters of those spell a move.
  std::vector<Message> paints;
  std::vector<Message> initials;  // as a pupil sees them
  void (*draw_paint)(Drawing& drawing, const std::string& id, Box box, int paint);
  Box box;

  int cell_count() const { return side * side; }
  std::string name_of(int cell) const;
  Box box_of(int cell) const;
  std::string text_of(Code pattern) const;
  // For a pupil to read: "BBRR BBRR GGYY GGYY".
  Message rows_text(Code pattern) const;
  std::optional<Code> parse(std::string_view text) const;
  Cells cells_of(Code pattern) const;

  Cells painted(const Sheet& sheet) const;
  std::optional<int> brush(const Sheet& sheet) const;

  // Draws the cells, and adds them to the description.
  void draw(Scene& scene, const Cells& cells) const;
  // Paints the cell, or rubs it out if it has that paint already.
  void add_target(Scene& scene, const Sheet& sheet, int cell, int paint) const;
  void add_brushes(Scene& scene, Box row, std::optional<int> in_hand) const;
  // From `now` to the pattern.
  std::vector<std::string> taps_to_paint(const Cells& now, Code pattern) const;
};

}  // namespace ludus::inline engine::search
