#pragma once

#include "analysis/follow_up/follow_ups.h"
#include "protocols/steps/fractions/fraction_step.h"

namespace ludus::inline analysis {

// None if all of the step's questions are a teacher's own.
std::optional<FollowUp> practice_after(const std::string& id, const FractionStep& step);

}  // namespace ludus::inline analysis
