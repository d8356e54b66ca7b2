#pragma once

// Sorting. Put a row of cards in order, by one kind of move: swapping neighbours, swapping any two,
// or reversing a run. Cards and places count from 0 here, and from 1 and from a for pupils.

#include <array>

#include "engine/core/rules.h"

namespace ludus::inline engine::sorting {

constexpr int most_cards = 8;

// The card in each place. Places beyond the last hold their own number, as if already sorted.
using Row = std::array<std::uint8_t, most_cards>;

constexpr Row sorted_row = {0, 1, 2, 3, 4, 5, 6, 7};

struct Position {
  Row cards = sorted_row;
  int moves_made = 0;

  // The count of moves is only the score.
  std::uint64_t key() const { return Hash{}(cards); }
};

// The two places swapped, or the two ends of the run.
struct Move {
  int left = 0;
  int right = 0;
  bool operator==(const Move&) const = default;
};

enum class MoveKind { neighbours, any_two, reverse };

constexpr char place_letter(int place) { return static_cast<char>('a' + place); }

// Every pair of places that a move of this kind can take, among `count`.
std::vector<Move> moves_among(int count, MoveKind kind);

class Sorting : public GameTypes<Position, Move> {
 public:
  explicit Sorting(const Options& options);

  int players() const { return 1; }
  Position start() const { return start_; }
  bool over(const Position& position) const { return position.cards == sorted_row; }
  int to_move(const Position&) const { return 1; }
  void list_moves(const Position&, std::vector<Move>& moves) const;
  Position play(const Position& position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const;
  std::optional<Move> parse_move(std::string_view text) const;
  Value judge(const Position& position, Move move) const;
  std::optional<int> goes_needed() const { return moves_needed(start_.cards); }
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  Row after(Row cards, Move move) const;

  const int count;
  const MoveKind kind;

 private:
  void count_reversals();
  int moves_needed(const Row& cards) const;

  bool johnson_trotter_;
  Position start_;
  std::vector<Move> moves_;
  std::vector<std::uint8_t> reversals_needed_;  // by a row's lexical rank
};

int place_of(const Row& cards, int card);

}  // namespace ludus::inline engine::sorting
