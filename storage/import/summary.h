#pragma once

#include <string>
#include <vector>

#include "storage/table/records.h"

namespace ludus::inline storage {

struct ImportSummary {
  int added = 0;
  int already_imported = 0;
  int replaced = 0;
  int pupils_added = 0;
  std::vector<std::string> notes;
  TextReading reading;
};

// The summary before any row is taken: what was passed over, and how the names were read.
ImportSummary start_summary(const Records& records);

}  // namespace ludus::inline storage
