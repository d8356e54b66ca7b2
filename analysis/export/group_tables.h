#pragma once

#include <map>

#include "analysis/export/table_set.h"
#include "analysis/results/group_figures.h"

namespace ludus::inline analysis {

// shares and curves.
void write_group_tables(TableSet& set, const Outline& outline,
                        const std::map<StepKey, StepFigures>& steps);

}  // namespace ludus::inline analysis
