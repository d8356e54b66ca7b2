#pragma once

// The Tower of Hanoi. Move one top disc at a time between three pegs, never onto a smaller disc,
// from one arrangement to another. Disc 0 is the smallest, and pegs count from 0.

#include <array>

#include "engine/core/rules.h"

namespace ludus::inline engine::hanoi {

constexpr int most_discs = 12;

struct Position {
  std::array<std::uint8_t, most_discs> peg_of = {};
  int moves_made = 0;

  // The count of moves is only the score.
  std::uint64_t key() const { return Hash{}(peg_of); }
};

struct Move {
  int from = 0;
  int to = 0;
  bool operator==(const Move&) const = default;
};

constexpr int third_peg(int one, int other) { return 3 - one - other; }
constexpr char peg_letter(int peg) { return static_cast<char>('a' + peg); }

inline char peg_name(int peg) { return static_cast<char>('A' + peg); }

class Hanoi : public GameTypes<Position, Move> {
 public:
  explicit Hanoi(const Options& options);

  int players() const { return 1; }
  Position start() const { return start_; }
  bool over(const Position& position) const { return position.peg_of == goal.peg_of; }
  int to_move(const Position&) const { return 1; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(Position position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const { return {peg_letter(move.from), peg_letter(move.to)}; }
  Value judge(const Position& position, Move move) const;
  std::optional<int> goes_needed() const { return moves_needed(start_); }
  std::vector<int> cues(const Position& position) const { return {position.peg_of[0]}; }

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  // `discs` for an empty peg.
  int top_disc(const Position& position, int peg) const;

  const int discs;
  const Position goal;

 private:
  int moves_needed(const Position& position) const;

  Position start_;
};

}  // namespace ludus::inline engine::hanoi
