#pragma once

// Subgame: five digits go one at a time into the boxes of ABC − DE.

#include "engine/games/chance/digits/digits.h"

namespace ludus::inline engine::subgame {

class Subgame : public digits::Digits {
 public:
  explicit Subgame(const Options& options) : Digits({"abc", "de"}, options) {}
  std::vector<Strategy> strategies() const;
};

}  // namespace ludus::inline engine::subgame
