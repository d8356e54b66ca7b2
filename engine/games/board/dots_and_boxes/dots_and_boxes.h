#pragma once

// Dots and boxes. Join two neighbouring dots. Whoever completes a box scores it and moves again.
// The most boxes wins.

#include "engine/core/rules.h"
#include "engine/games/board/dots_and_boxes/ending_table.h"

namespace ludus::inline engine::dots_and_boxes {

struct Position {
  Lines drawn;
  std::array<std::int16_t, 2> boxes = {};
  std::int16_t mover = 1;
  std::int16_t lines_left = 0;
  bool operator==(const Position&) const = default;
};

class DotsAndBoxes : public GameTypes<Position, int> {
 public:
  explicit DotsAndBoxes(const Options& options);

  int players() const { return 2; }
  Position start() const { return {.lines_left = static_cast<std::int16_t>(lattice.line_count())}; }
  bool over(const Position& position) const { return position.lines_left == 0; }
  int to_move(const Position& position) const { return position.mover; }
  void list_moves(const Position& position, std::vector<int>& moves) const;
  Position play(Position position, int line) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(int line) const { return names_[line]; }
  std::vector<Value> judge_all(const Knowledge& known, std::span<const int> legal,
                               Effort effort) const;

  std::vector<Message> rules() const;
  Message narrate(const Position& position, int line) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const Lattice lattice;

 private:
  Lines every_line_;
  std::vector<std::string> names_;
};

}  // namespace ludus::inline engine::dots_and_boxes
