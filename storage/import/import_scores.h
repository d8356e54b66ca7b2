#pragma once

#include "storage/import/summary.h"
#include "storage/study/study.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// Adds the scores of outside tests: all of the table's, or none. An Error lists every bad row. A
// score that the study holds changes only with `replace`, and a missing one never removes it.
ImportSummary import_scores(Study& study, Table table, bool add_pupils, bool replace);

}  // namespace ludus::inline storage
