#pragma once

// Enades. Two players take turns to subtract a power of 2, 3 or 5. In version 1 that includes 1,
// and making 0 wins. In version 2 it does not, and making 0 or 1 wins.

#include "engine/core/rules.h"

namespace ludus::inline engine::enades {

struct Position {
  int number = 0;
  int player = 1;
};

constexpr int bases[] = {2, 3, 5};

class Enades : public GameTypes<Position, int> {
 public:
  explicit Enades(const Options& options);

  int players() const { return 2; }
  Position start() const { return {first_number}; }
  bool over(const Position& position) const { return position.number < powers_.front(); }
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<int>& moves) const;
  Position play(const Position& position, int power) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(int power) const { return std::to_string(power); }
  Value judge(const Position& position, int power) const;
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Message narrate(const Position& position, int power) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const int first_number;
  const bool allows_one;

 private:
  bool is_safe(int number) const { return plies_from_[number] % 2 == 0; }

  std::vector<int> powers_;      // in order
  std::vector<int> plies_from_;  // each number, with best play
};

}  // namespace ludus::inline engine::enades
