#pragma once

#include <string>
#include <vector>

#include "analysis/replay/replay.h"
#include "engine/language/language.h"

namespace ludus::inline analysis {

struct WalkthroughFrame {
  Scene scene;
  std::string caption;
  Message comment;             // on a move of this pupil's
  std::optional<Grade> grade;  // of the same
};

// The start of a play, and a frame for each move. An error shows the board before it, with the move
// marked by a cross and better ones by ticks. `names` has one for each seat of the sitting.
std::vector<WalkthroughFrame> walk_through(const GradedPlay& play,
                                           const std::vector<std::string>& names,
                                           const Language& language = {});

}  // namespace ludus::inline analysis
