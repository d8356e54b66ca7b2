#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "storage/study/names_file.h"

namespace ludus::staff {

// A study's names, read again only when they may have changed. The console looks every second of a
// lesson, and pupils' moves wait while it does.
class NameCache {
 public:
  // None if the names file is missing.
  const People& people_of(const Study& study);

 private:
  // The file's time, and the number of pupils, since a USB stick keeps times to two seconds only.
  using Stamp = std::pair<std::filesystem::file_time_type, std::int64_t>;

  std::optional<Stamp> stamp_;
  People people_;
};

}  // namespace ludus::staff
