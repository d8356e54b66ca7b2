#pragma once

#include "storage/import/summary.h"
#include "storage/study/study.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// Adds plays recorded on paper or by other software: all of the table's new rows, or none. An Error
// lists every bad row.
ImportSummary import_games(Study& study, Table table, bool add_pupils);

}  // namespace ludus::inline storage
