#pragma once

// Nim. Two players take turns to take any number from one heap. Whoever takes the last wins, or
// loses in the misère form.

#include "engine/games/take_away/heap_game.h"

namespace ludus::inline engine::nim {

class Nim : public HeapGame {
 public:
  using HeapGame::HeapGame;

  void list_moves(const Position& position, std::vector<Take>& moves) const;
  Value judge(const Position& position, Take take) const;
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Message narrate(const Position& position, Take take) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
};

}  // namespace ludus::inline engine::nim
