#pragma once

#include "storage/import/summary.h"
#include "storage/study/study.h"
#include "storage/table/date_cell.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// Records parents' permissions, and any assent taken on paper: all of the table's rows, or none. A
// no always holds at once; turning a no into a yes needs `replace`.
ImportSummary import_consent(Study& study, Table table, bool replace,
                             DateOrder order = DateOrder::unknown);

}  // namespace ludus::inline storage
