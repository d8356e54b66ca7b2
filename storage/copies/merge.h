#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "engine/core/message.h"
#include "storage/study/pupils.h"

namespace ludus::inline storage {

struct Merged {
  std::int64_t new_sittings = 0;
  std::int64_t new_events = 0;
  // By visit: the pupils of the copies' classes who have no sitting of a visit that the copies were
  // for.
  std::map<std::string, std::vector<Pupil>> absent;
  std::vector<Message> warnings;
};

// Adds what the copies hold to the study: all of them, or nothing. The copies are never altered.
// The paths may start from a `folder`, which no message then shows.
Merged merge(Study& study, const std::vector<std::filesystem::path>& copies,
             const std::filesystem::path& folder = {});

}  // namespace ludus::inline storage
