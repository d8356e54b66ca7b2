#pragma once

#include <string>

#include "storage/study/study.h"

namespace ludus::inline analysis {

// The scores as CSV, for an analyst who is not to know the conditions. It leaves out every measure
// that would give one away: those of steps that differ by condition, and those that some condition
// never has.
std::string blind_scores(const Study& study);

}  // namespace ludus::inline analysis
