#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "storage/study/names_file.h"

namespace ludus::inline storage {

struct PackRequest {
  std::string school;
  std::string class_name;
  std::string visit;  // empty for all of them
  int spares = 3;     // for each class
  bool is_whole_school = false;
};

struct Packed {
  int pupils = 0;
  // Every pack of a class gets the same unused ones. In a school's pack, each names its class.
  std::vector<Person> spare_cards;
  std::vector<std::string> undated_visits;  // of a pack of several, which are open from the start
};

// Writes a copy for a computer with no network: a class or a school, and of what pupils have done
// only which steps they have finished. One visit is open, or else each follows the calendar. The
// master allocates everyone first, spare cards too.
Packed pack(Study& master, const std::filesystem::path& file, const PackRequest& request);

}  // namespace ludus::inline storage
