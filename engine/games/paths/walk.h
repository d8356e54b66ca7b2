#pragma once

// The rules that all path games share. Two players take turns to extend one path to a place that
// it has not visited. The player with no move loses, or wins in the misère form. A game derives
// from Walk, and gives it a board, a picture and words.

#include "engine/core/rules.h"
#include "engine/games/paths/board.h"
#include "engine/solve/memo_search.h"

namespace ludus::inline engine::paths {

// Without loops only the place just left can be in the way. A board then has at most three
// positions for each place and player, and is solved at once whatever its size.
struct Position {
  std::uint64_t visited = 0;  // with loops: one bit for each place
  std::int16_t place = nowhere;
  std::int16_t barred = nowhere;  // without loops: the place just left, if a step leads back
  int player = 1;
  bool operator==(const Position&) const = default;
};

class Walk : public GameTypes<Position, Move> {
 public:
  virtual ~Walk() = default;

  int players() const { return 2; }
  Position start() const { return {.place = static_cast<std::int16_t>(board.start)}; }
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(const Position& position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const { return board.places[move.place].name; }
  virtual Value judge(const Position& position, Move move) const;
  virtual std::vector<int> cues(const Position& position) const;
  std::vector<Feature> features() const;

  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;

  const Board board;
  const bool misere;

 protected:
  struct Words {
    Message opening_prompt;
    Message prompt;
    Message layout;  // the empty board, for screen readers
    Message theory;  // what a star means
  };

  Walk(Board places, const Options& options);

 private:
  virtual Words words() const = 0;
  virtual void draw_board(Drawing& drawing) const = 0;
  // Over the board and under the stars.
  virtual void draw_theory(Drawing&) const {}
  // The end of the path, drawn under its mark.
  virtual void draw_end(Drawing& drawing, Point centre, double radius) const;

  // "left to b2"
  Message way_to(Move move) const;
  void add_targets(Scene& scene, const View& view) const;

  MemoSearch<Position, Move> search_;
};

// A habit of stepping one of these ways, which gives way when the game can be won at once.
Walk::Chooser steps(std::vector<Step> ways);

}  // namespace ludus::inline engine::paths
