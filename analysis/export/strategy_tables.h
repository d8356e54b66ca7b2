#pragma once

#include "analysis/export/table_set.h"

namespace ludus::inline analysis {

// classifications, strategies and transfer.
AddPupil open_strategy_tables(TableSet& set);

}  // namespace ludus::inline analysis
