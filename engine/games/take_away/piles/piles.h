#pragma once

// Piles, or Wythoff's game. Two players take turns to take any number from one of two piles, or the
// same number from both. Whoever takes the last wins, or loses in the misère form.

#include "engine/games/take_away/heap_game.h"

namespace ludus::inline engine::piles {

class Piles : public HeapGame {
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
  std::vector<Feature> features() const;

  // For NearEnd.
  bool mover_loses(const Position& position) const;
  int least_plies(const Position& position) const;
};

}  // namespace ludus::inline engine::piles
