#pragma once

// Fox and geese, on the dark squares. The fox, player 1, starts on the bottom row and steps any
// diagonal way. The geese start on the top row and step only downwards. Nobody jumps. A side with
// no move loses, and the fox also wins once no goose is behind it in the run to the top.

#include "engine/core/rules.h"
#include "engine/games/board/polyomino.h"

namespace ludus::inline engine::fox_and_geese {

using board::Cells;

constexpr int fox_player = 1;

struct Position {
  Cells geese = 0;
  std::int32_t fox = 0;
  std::int32_t mover = fox_player;
  bool operator==(const Position&) const = default;
};

struct Move {
  int from = 0;
  int to = 0;
  bool operator==(const Move&) const = default;
};

inline Cells movers(const Position& position) {
  return position.mover == fox_player ? board::bit(position.fox) : position.geese;
}

int steps_between(int one, int other);

// The fox's square depends on the size.
void complete_options(Options& options);

class FoxAndGeese : public GameTypes<Position, Move> {
 public:
  explicit FoxAndGeese(const Options& options);

  int players() const { return 2; }
  Position start() const { return start_; }
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.mover; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(Position position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const;
  Value judge(const Position& position, Move move) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const int size;

 private:
  using Results = std::vector<std::int8_t>;  // of solve(), or zero until it is known

  // The empty squares one step from any of these, for the side to move.
  Cells steps_from(const Position& position, Cells cells) const;
  // With best play: positive if the side to move wins. It is larger in size the sooner the end.
  int solve(const Position& position, Results& results) const;

  Cells dark_;
  Position start_;
};

}  // namespace ludus::inline engine::fox_and_geese
