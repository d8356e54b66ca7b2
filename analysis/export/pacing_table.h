#pragma once

#include "analysis/export/table_set.h"

namespace ludus::inline analysis {

// Each way in which a pupil's sitting departed from the protocol.
AddPupil open_pacing_table(TableSet& set);

}  // namespace ludus::inline analysis
