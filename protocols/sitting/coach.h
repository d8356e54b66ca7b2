#pragma once

#include <optional>
#include <string>

#include "protocols/model/game_choice.h"

namespace ludus::inline protocols {

struct StepContext;

// Makes the choices that turn on what one sitting's pupil has shown so far. The analysis layer
// provides it. It learns from the log alone, so it is the same after a restart. The step must be
// one with a game. Not for use by two threads at once.
class Coach {
 public:
  virtual ~Coach() = default;

  // None if enough is known.
  virtual std::optional<ProbePosition> next_probe(const StepContext& context) = 0;
  // The options of the next play, where they vary.
  virtual std::string options(const StepContext& context) = 0;
  // A game under way, with the pupil to move, and not lost; or none, if it can find none. It is
  // chosen for this pupil if it `adapts`, and otherwise drawn at random.
  virtual std::optional<ProbePosition> ending(const StepContext& context, bool adapts) = 0;
  // The computer's move.
  virtual std::string move(const StepContext& context, const Play& play) = 0;
  // True if the pupil's level is clear, or if the pupil has stopped trying.
  virtual bool has_seen_enough(const StepContext& context) = 0;
};

}  // namespace ludus::inline protocols
