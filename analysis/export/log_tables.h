#pragma once

#include "analysis/export/table_set.h"

namespace ludus::inline analysis {

// What happened: sittings, plays, moves, responses and feedback.
AddPupil open_log_tables(TableSet& set);

}  // namespace ludus::inline analysis
