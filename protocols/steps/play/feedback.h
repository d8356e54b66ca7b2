#pragma once

// Hints and reviews. Feedback is a trial's treatment, so it claims only what the judge has proved.

#include <memory>
#include <string>

#include "protocols/steps/shared/board.h"

namespace ludus::inline protocols {

// An estimate is not enough, unless the clues had already answered the question.
bool is_proved_error(const Grading& grading);

struct Hint {
  std::string words;
  std::string move;  // to mark on the board; empty if none is named
};

// It rests on what the pupil can see, and so cannot tell a secret.
Hint hint_for(const Play& play, const Phrases& phrases, Random& random);

// A look back at a finished play: the position before one player's last proved error, or else the
// end. The last error is the easiest to understand, and tells least of the whole strategy.
struct Review {
  std::unique_ptr<Play> position;
  std::string words;
  std::string chosen;  // empty if it is painted on the board, or no error was proved
  std::string better;  // empty if no error was proved
};

Review review_of(const Board& board, int player, const Phrases& phrases);

}  // namespace ludus::inline protocols
