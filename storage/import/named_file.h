#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "protocols/model/named_files.h"

namespace ludus {

// Reads a table of questions that a protocol names.
NamedTable read_named_table(const std::filesystem::path& path);

// A study's copy of such a table, which is part of the file format. Each line is a line number and
// then cells, with tabs between. The columns come first, as line 0.
std::string stored_text(const NamedTable& table);
NamedTable table_from_stored_text(std::string_view text);

}  // namespace ludus
