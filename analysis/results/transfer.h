#pragma once

#include <string>
#include <vector>

#include "analysis/results/study_results.h"

namespace ludus::inline analysis {

// One pupil meeting the same game again, in disguise or with other options.
struct Transfer {
  const StepResult* from;
  const StepResult* to;

  // "disguise" or "options"
  std::string_view kind() const;
  // "kept", "rose" or "fell"; "unknown" unless both steps have a level.
  std::string_view outcome() const;
  // "Century → Century to 65"
  Message label() const;
};

// Pairs each step with the latest one before it that was another form of the same game. Plays are
// preferred to probes, since they are where the pupil learnt.
std::vector<Transfer> transfers_of(const PupilResults& pupil);

// "Century → Century to 65: 6 kept their level, 1 rose, 9 fell, 4 unknown."
std::vector<Message> transfer_summary(const std::vector<const PupilResults*>& pupils);

}  // namespace ludus::inline analysis
