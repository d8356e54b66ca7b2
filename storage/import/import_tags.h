#pragma once

#include <string>

#include "storage/import/summary.h"
#include "storage/study/study.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// Adds coders' tags from a filled-in sheet: all of its rows, or none. `coder` serves for rows that
// name none. A coder's earlier tag is changed only with `replace`.
ImportSummary import_tags(Study& study, Table table, const std::string& coder, bool replace);

}  // namespace ludus::inline storage
