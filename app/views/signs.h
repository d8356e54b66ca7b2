#pragma once

// What a pupil's latest moves and answers suggest to a teacher who is going round the room.

#include <optional>
#include <string>

#include "analysis/results/pupil_analysis.h"
#include "engine/core/message.h"

namespace ludus::views {

struct Sign {
  enum class Kind { found, needs_help, not_trying };

  Kind kind;
  Message words;  // the facts that it rests on
};

// From this visit alone. None if nothing stands out.
std::optional<Sign> sign_for(const PupilAnalysis& pupil, const std::string& visit);

}  // namespace ludus::views
