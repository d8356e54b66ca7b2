#pragma once

#include <string>
#include <vector>

#include "analysis/simulate/recovery.h"

namespace ludus::inline analysis {

// A change to a step, and how the step did with it.
struct Remedy {
  std::string change;
  Recovery recovery;
};

// Tries the usual changes to a play or probe step, and gives those that helped, the best first.
std::vector<Remedy> find_remedies(const Step& step, const Recovery& as_it_is, const Trial& trial);

struct VisitLength {
  double median_minutes = 0;
  double slow_minutes = 0;  // nine pupils in ten have finished by then
};

// With simulated pupils spread evenly over each game's strategies.
VisitLength visit_length(const Visit& visit, const std::string& condition, const Trial& trial);

}  // namespace ludus::inline analysis
