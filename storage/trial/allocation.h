#pragma once

#include <string>
#include <vector>

#include "storage/study/pupils.h"

namespace ludus::inline storage {

// The class, school or listed pair with which a pupil is assigned. Empty for a pupil who is
// assigned alone, or whose partner is still to be drawn.
std::string named_unit(const Pupil& pupil, Assign assign);

// Gives a condition and a turn to each real pupil who has none, and returns how many those were.
// What is recorded never changes: latecomers continue the blocks, and a place is never given out
// twice. Runs inside the caller's transaction.
int allocate(Study& study);

// "play: 14 pupils in 2 classes", and warnings if the conditions are too thin to compare.
std::vector<std::string> allocation_summary(const Study& study);

// Throws an Error if a class list's conditions do not fit the design, or split one of its units.
void check_listed_conditions(const Study& study);

}  // namespace ludus::inline storage
