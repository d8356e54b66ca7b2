#pragma once

#include <string>
#include <vector>

#include "storage/study/study.h"

namespace ludus::inline storage {

struct Verification {
  int sittings = 0;
  std::int64_t events = 0;
  std::vector<std::string> problems;
};

// Checks the file, compares every run with its checksum, and replays every sitting by the rules.
Verification verify(const Study& study);

}  // namespace ludus::inline storage
