#pragma once

// Noughts and crosses. Player 1 is x and starts. Three in a line wins, or loses in the misère form.
// Cells count from 0 in reading order.

#include <array>
#include <bit>

#include "engine/core/rules.h"
#include "engine/solve/memo_search.h"

namespace ludus::inline engine::noughts {

// A set of cells, one bit each.
using Cells = std::uint16_t;

constexpr std::array<Cells, 8> lines = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Cells bit(int cell) { return static_cast<Cells>(1 << cell); }

// The cells of every full line among these.
constexpr Cells full_lines(Cells cells) {
  Cells full = 0;
  for (const Cells line : lines) full |= (cells & line) == line ? line : 0;
  return full;
}

// The cells that would complete a line for whoever holds `mine`.
constexpr Cells threats(Cells mine, Cells theirs) {
  Cells cells = 0;
  for (const Cells line : lines) {
    if ((line & theirs) == 0 && std::popcount<Cells>(line & mine) == 2) cells |= line & ~mine;
  }
  return cells;
}

struct Position {
  std::array<Cells, 2> held = {};

  Cells of(int player) const { return held[player - 1]; }
  bool is_empty(int cell) const { return ((held[0] | held[1]) & bit(cell)) == 0; }
  bool operator==(const Position&) const = default;
};

// Throws an Error unless it is nine of x, o and -, and a game could go on from there.
Position parse_board(const std::string& board);
inline void check_board(Options& options) { parse_board(options.text("board")); }

class Noughts : public GameTypes<Position, int> {
 public:
  explicit Noughts(const Options& options);

  int players() const { return 2; }
  Position start() const { return start_; }
  static bool over(const Position& position);
  static int to_move(const Position& position);
  void list_moves(const Position& position, std::vector<int>& moves) const;
  Position play(Position position, int cell) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(int cell) const;
  Value judge(const Position& position, int cell) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, int cell) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const bool misere;

 protected:
  // Those that mean the same in any disguise.
  static std::vector<Feature> line_features();
  // Gives "Completes a line, or else ...".
  using AfterCompleting = Message (*)(const Message& otherwise);
  Message sentence_for(const Message& sentence, AfterCompleting after_completing) const;

 private:
  Position start_;
  MemoSearch<Position, int> search_;
};

// "top left", "centre"
Message cell_words(int cell);

}  // namespace ludus::inline engine::noughts
