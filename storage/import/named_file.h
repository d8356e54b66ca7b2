#pragma once

#include <string>
#include <string_view>

#include "protocols/model/named_files.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// A table of questions that a protocol names.
NamedTable named_table(Table read);

// A study's copy of such a table, which is part of the file format. Each line is a line number and
// then cells, with tabs between. The columns come first, as line 0.
std::string stored_text(const NamedTable& table);
NamedTable table_from_stored_text(std::string_view text);

}  // namespace ludus::inline storage
