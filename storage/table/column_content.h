#pragma once

#include <vector>

#include "storage/table/table.h"

// What a column holds, judged from its cells.
namespace ludus::inline storage {

// Letters, and neither digits nor an @.
bool looks_like_name(std::string_view text);

bool is_empty_column(const std::vector<TableRow>& rows, std::size_t column);
bool holds_digits(const std::vector<TableRow>& rows, std::size_t column);
bool holds_names(const std::vector<TableRow>& rows, std::size_t column);
bool holds_classes(const std::vector<TableRow>& rows, std::size_t column);
// Small whole numbers, which change when a list is sorted or gains a pupil.
bool counts_rows(const std::vector<TableRow>& rows, std::size_t column);
// Whether the names in `whole` mostly include those in `part`.
bool includes_column(const std::vector<TableRow>& rows, std::size_t whole, std::size_t part);

}  // namespace ludus::inline storage
