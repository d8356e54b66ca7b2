#pragma once

// Pig. A turn starts with a roll. If any die shows the `bust` face the turn ends with nothing;
// otherwise the dice are added to the turn's points, and the player rolls again or holds to bank
// them. The first to bank the target wins.

#include <array>

#include "engine/core/rules.h"
#include "engine/games/chance/pig/win_chances.h"

namespace ludus::inline engine::pig {

struct Position {
  std::array<int, 4> needed = {};  // points that each player has still to bank
  int turn_points = 0;
  int player = 1;
  bool dice_in_air = false;

  // Points beyond those needed change nothing, so a solver sees finitely many positions.
  std::uint64_t key() const;
};

struct Move {
  enum Kind { roll, hold, dice };
  Kind kind = roll;
  int low = 0;   // the lower die, or the only one
  int high = 0;  // zero with one die
  bool operator==(const Move&) const = default;
};

class Pig : public GameTypes<Position, Move> {
 public:
  explicit Pig(const Options& options);

  int players() const { return player_count_; }
  Position start() const;
  bool over(const Position& position) const { return outcome_winner(position) != 0; }
  int to_move(const Position& position) const;
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  double probability(const Position& position, const Move& move) const;
  Position play(Position position, const Move& move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(const Move& move) const;
  std::optional<Move> parse_move(std::string_view text) const;
  Value judge(const Position& position, const Move& move) const;
  std::vector<int> cues(const Position& position) const { return {position.turn_points / 4}; }

  std::vector<Message> rules() const;
  Message narrate(const Position& position, const Move& move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;
  std::vector<Degree> degrees() const;
  std::vector<Liking> likings() const { return {}; }

  bool busts(const Move& thrown) const { return thrown.low == bust || thrown.high == bust; }
  int banked(const Position& position, int player) const {
    return target - position.needed[player - 1];
  }

  const int target;
  const int dice;
  const int bust;

 private:
  int outcome_winner(const Position& position) const;
  std::vector<Throw> scoring_throws() const;
  double win_chance(const Position& position, int player) const;

  int player_count_;
};

}  // namespace ludus::inline engine::pig
