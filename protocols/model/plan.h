#pragma once

// What one pupil gets from a design. `turn` is the pupil's place, from 0, among those of a
// condition.

#include <string>
#include <vector>

#include "protocols/model/protocol.h"

namespace ludus::inline protocols {

// The condition of the unit at `place` (from 0) in a stratum, by seeded permuted blocks.
const std::string& condition_at(const Design& design, std::uint64_t seed, std::string_view stratum,
                                int place);

// The ids of the steps that a condition runs, with the counterbalanced ones in this turn's order.
std::vector<std::string> step_order(const Visit& visit, const Design& design,
                                    std::string_view condition, int turn);

// Empty unless the step is a diagnostic, or a test with forms.
std::string form_for(const Step& step, const Design& design, int turn);

bool differs_by_condition(const Step& step);

// Things that would weaken a trial's conclusions, in sentences.
std::vector<std::string> design_warnings(const Protocol& protocol);

}  // namespace ludus::inline protocols
