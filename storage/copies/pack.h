#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "storage/study/names_file.h"

namespace ludus::inline storage {

struct PackRequest {
  std::string school;
  std::string class_name;
  std::string visit;
  int spares = 3;
};

struct Packed {
  int pupils = 0;
  std::vector<Person> spare_cards;  // every pack of a class gets the same unused ones
};

// Writes a copy for a computer with no network: one class, one open visit, and of what pupils have
// done only which steps they have finished. The master allocates everyone first, spare cards too.
Packed pack(Study& master, const std::filesystem::path& file, const PackRequest& request);

}  // namespace ludus::inline storage
