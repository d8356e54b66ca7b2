#pragma once

#include <string_view>

#include "storage/table/table.h"

namespace ludus::inline storage {

// One sheet of an .xlsx file: the one named or numbered, else the first visible one with content.
Table parse_workbook(std::string_view bytes, std::string_view file_name, std::string_view sheet);

}  // namespace ludus::inline storage
