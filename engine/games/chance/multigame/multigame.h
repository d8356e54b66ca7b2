#pragma once

// Multigame: digits go one at a time into the boxes of BC × D, ABC × D or ABC × ED, by level.

#include "engine/games/chance/digits/digits.h"

namespace ludus::inline engine::multigame {

class Multigame : public digits::Digits {
 public:
  explicit Multigame(const Options& options);
  std::vector<Strategy> strategies() const;

 private:
  int level_;
};

}  // namespace ludus::inline engine::multigame
