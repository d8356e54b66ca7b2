#pragma once

#include "protocols/model/step.h"

namespace ludus::inline protocols {

// Single moves from set positions: the listed ones, or else up to `probes` chosen for the pupil.
// A group answers together.
struct ProbeStep {
  GameChoice game;
  std::vector<ProbePosition> positions;
  int probes = 0;
  bool show_rules = true;

  StepFacts facts() const { return {.length = 1.0 * probes, .game = &game, .reads_own_log = true}; }
  std::string outline() const;
  std::shared_ptr<StepState> start(int seats) const;
};

}  // namespace ludus::inline protocols
