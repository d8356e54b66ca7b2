#pragma once

#include "storage/import/summary.h"
#include "storage/study/study.h"
#include "storage/table/date_cell.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// Adds written answers to fraction sums: all of the table's new rows, or none. An answer is kept as
// it is written, even if it cannot be read. One that a spreadsheet has made a date is restored, or
// else refused. An Error lists every bad row.
ImportSummary import_answers(Study& study, Table table, bool add_pupils,
                             DateOrder order = DateOrder::unknown);

}  // namespace ludus::inline storage
