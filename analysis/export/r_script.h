#pragma once

#include <string>

#include "analysis/export/wide_table.h"

namespace ludus::inline analysis {

// analysis.R, filled in for these tables and the report's main effect, whose scores must have their
// values.
std::string r_script(const TableSet& set, const TableWriter& writer, const Cohort& cohort,
                     const std::vector<Score>& scores, const WideNames& wide_names);

}  // namespace ludus::inline analysis
