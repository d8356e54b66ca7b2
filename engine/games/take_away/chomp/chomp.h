#pragma once

// Chomp. Two players take turns to eat a square of a chocolate bar, with all below it and to its
// right. Whoever eats the poisoned square at the top left loses.

#include "engine/core/cell.h"
#include "engine/core/rules.h"
#include "engine/games/take_away/chomp/staircase_table.h"

namespace ludus::inline engine::chomp {

struct Position {
  Staircase lengths = {};
  std::uint8_t player = 1;
};

struct Bite {
  int column = 0;
  int row = 0;
  bool operator==(const Bite&) const = default;
};

int squares_left(const Position& position);

class Chomp : public GameTypes<Position, Bite> {
 public:
  explicit Chomp(const Options& options)
      : rows(options.integer("rows")), columns(options.integer("cols")), table_(rows, columns) {}

  int players() const { return 2; }
  Position start() const;
  bool over(const Position& position) const { return position.lengths[0] == 0; }
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<Bite>& moves) const;
  Position play(Position position, Bite bite) const;
  Outcome outcome(const Position& position) const { return {position.player}; }
  std::string move_text(Bite bite) const { return cell_name(bite.column, bite.row); }
  Value judge(const Position& position, Bite bite) const;
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Message narrate(const Position& position, Bite bite) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  int squares_eaten(const Position& position, Bite bite) const {
    return squares_left(position) - squares_left(play(position, bite));
  }

  const int rows;
  const int columns;

 private:
  StaircaseTable table_;
};

}  // namespace ludus::inline engine::chomp
