#pragma once

#include <memory>
#include <string>

#include "protocols/steps/shared/board.h"

namespace ludus::inline protocols {

std::string hint_for(const Play& play, const Phrases& phrases, Random& random);

// A look back at a finished play: the position before the pupils' last error, or else the end.
// The last error is the easiest to understand, and tells least of the whole strategy.
struct Review {
  std::unique_ptr<Play> position;
  std::string words;
};

Review review_of(const Board& board, const Phrases& phrases);

}  // namespace ludus::inline protocols
