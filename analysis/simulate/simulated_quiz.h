#pragma once

#include "analysis/simulate/simulated_pupil.h"

namespace ludus::inline analysis {

// What a simulated pupil does next in a fraction step.
SimulatedAct act_in_quiz(const Sitting& sitting, const SimulatedPupil& pupil, Random& random);

}  // namespace ludus::inline analysis
