#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/random.h"

namespace ludus::inline host {

// A pupil who is waiting to be given a partner.
struct Seeker {
  std::string pupil;
  int seconds_waited = 0;
  std::optional<int> level;  // none if it is not known, or plays no part
};

// So that those who arrive together are drawn from together, and not paired in the order they came.
constexpr int seconds_before_draw = 3;
// Levels may differ by one more for each such time that either pupil has waited.
constexpr int seconds_for_each_level = 5;

// The closest levels are paired first, and equals at random. An unknown level is one away from any
// known one.
std::vector<std::pair<std::string, std::string>> draw_partners(std::vector<Seeker> seekers,
                                                               Random& random);

}  // namespace ludus::inline host
