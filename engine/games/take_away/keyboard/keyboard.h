#pragma once

// The keyboard game. Two players take turns to subtract one of a calculator's keys 1 to 9. After
// the first, each key must touch the one just pressed. Whoever goes below zero loses.

#include "engine/core/rules.h"
#include "engine/solve/memo_search.h"

namespace ludus::inline engine::keyboard {

struct Position {
  int number = 0;
  int last_key = 0;  // zero before the first move
  int player = 1;
  bool operator==(const Position&) const = default;
};

// As on a calculator, 1 is at the bottom left.
constexpr int column_of(int key) { return (key - 1) % 3; }
constexpr int row_of(int key) { return 2 - (key - 1) / 3; }
bool may_follow(int last_key, int key);

class Keyboard : public GameTypes<Position, int> {
 public:
  explicit Keyboard(const Options& options) : first_number(options.integer("start")) {}

  int players() const { return 2; }
  Position start() const { return {first_number}; }
  bool over(const Position& position) const { return position.number < 0; }
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<int>& moves) const;
  Position play(const Position& position, int key) const;
  Outcome outcome(const Position& position) const { return {position.player}; }
  std::string move_text(int key) const { return std::to_string(key); }
  Value judge(const Position& position, int key) const;
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Message narrate(const Position& position, int key) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  const int first_number;

 private:
  MemoSearch<Position, int> search_;
};

// With a true minus sign.
std::string number_text(int number);

}  // namespace ludus::inline engine::keyboard
