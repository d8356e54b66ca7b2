#pragma once

#include <string_view>

#include "storage/table/table.h"

namespace ludus::inline storage {

// CSV and its kin, from UTF-8 with \n line ends. `separator` is as in TableOptions.
Table parse_separated_text(std::string_view text, std::string_view file_name,
                           std::string_view separator);

}  // namespace ludus::inline storage
