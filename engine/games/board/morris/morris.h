#pragma once

// Morris, for 3, 6, 9 or 12 men each. Place your men, then slide them along the lines. Three in a
// line is a mill, and removes one of the other player's men: not from a mill, unless all are in
// mills. Two men, or no move, loses. A third repetition draws, as do 50 moves each with no mill.

#include "engine/core/rules.h"
#include "engine/games/board/morris/three_a_side.h"
#include "engine/games/board/repetition.h"

namespace ludus::inline engine::morris {

struct Position {
  std::array<Points, 2> men = {};
  std::array<std::uint8_t, 2> in_hand = {};
  std::uint8_t side = 0;  // to move, from 0
  std::uint8_t is_drawn = 0;

  int strength(int of_side) const { return board::count(men[of_side]) + in_hand[of_side]; }
  bool operator==(const Position&) const = default;
};

// Diagonals depend on the number of men.
void complete_options(Options& options);

class Morris : public GameTypes<Position, Move> {
 public:
  explicit Morris(const Options& options);

  int players() const { return 2; }
  Position start() const;
  bool over(const Position& position) const { return position.is_drawn != 0 || is_lost(position); }
  int to_move(const Position& position) const { return position.side + 1; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  // It builds the position afresh, since one changed a byte at a time is slow to read back whole.
  Position play(const Position& position, Move move) const {
    const Points moved = at(move.from) | at(move.to);
    const bool is_first = position.side == 0;
    const bool places = move.from == nowhere;
    return {{position.men[0] ^ (is_first ? moved : at(move.removed)),
             position.men[1] ^ (is_first ? at(move.removed) : moved)},
            {static_cast<std::uint8_t>(position.in_hand[0] - (places && is_first)),
             static_cast<std::uint8_t>(position.in_hand[1] - (places && !is_first))},
            is_first};
  }
  Position look_back(Position position, std::span<const Ply> history) const {
    const bool repeats = most_turns_ == 0 && board::is_third_time(position, history);
    if ((repeats || plies_left(history) == 0) && !is_lost(position)) position.is_drawn = 1;
    return position;
  }
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const;

  std::vector<Value> judge_all(const Knowledge& known, std::span<const Move> legal,
                               Effort effort) const;
  int score(const Position& position) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const int men;
  const Plan plan;

 private:
  bool is_lost(const Position& position) const {
    const bool is_first = position.side == 0;
    const Points own = is_first ? position.men[0] : position.men[1];
    const int in_hand = is_first ? position.in_hand[0] : position.in_hand[1];
    const int strength = board::count(own) + in_hand;
    if (in_hand > 0 || strength < (flying_ ? 4 : 3)) return strength < 3;
    const Points empty = plan.all & ~position.men[0] & ~position.men[1];
    const Slides open = plan.slides_between(own, empty);
    return (open[0] | open[1]) == 0;
  }
  bool flies(const Position& position, int side) const {
    return flying_ && position.strength(side) == 3;
  }
  // Before the game is drawn, if no mill is made.
  int plies_left(std::span<const Ply> history) const {
    if (most_turns_ > 0) return most_turns_ - static_cast<int>(history.size());
    const auto last_mill = std::find_if(history.rbegin(), history.rend(),
                                        [](const Ply& ply) { return ply.move.removed != nowhere; });
    return 100 - static_cast<int>(last_mill - history.rbegin());
  }
  std::vector<Value> ending_values(const Position& position, std::span<const Move> legal) const;

  bool flying_;
  int most_turns_;
  SolvedGraph<Position, Move> graph_;
};

}  // namespace ludus::inline engine::morris
