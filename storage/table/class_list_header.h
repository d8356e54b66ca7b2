#pragma once

#include <optional>
#include <string_view>

#include "storage/table/table.h"

namespace ludus::inline storage {

// The index of the header row, if the list has one. `name_column` is as in ClassListOptions.
std::optional<std::size_t> find_class_list_header(const Table& table, std::string_view name_column);

// Ignores case, accents, spaces and punctuation.
std::optional<std::size_t> column_headed(const TableRow& header, std::string_view heading);

}  // namespace ludus::inline storage
