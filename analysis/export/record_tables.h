#pragma once

#include "analysis/export/table_set.h"
#include "analysis/results/cohort.h"

namespace ludus::inline analysis {

// What staff recorded: tags, consent and actions.
void write_record_tables(TableSet& set, const Cohort& cohort);

}  // namespace ludus::inline analysis
