#pragma once

// What spreadsheets do to text that looks like a number.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/problem.h"

namespace ludus::inline storage {

// What seems to have become of a cell. None if it looks unharmed.
std::optional<Problem> spreadsheet_damage(std::string_view cell);

// "00417" and "417.0" give "417". Anything but a whole number stays as it is.
std::string_view bare_number(std::string_view cell);
// The other ways in which a whole number may have been written: "417", "0417" and so on.
std::vector<std::string> other_paddings(std::string_view cell);

}  // namespace ludus::inline storage
