#pragma once

#include <string_view>

namespace ludus::web {

struct File {
  std::string_view name;  // "pupil/main.js"
  std::string_view content;

  std::string_view type() const;
};

// Null if there is none of that name.
const File* find_file(std::string_view name);

}  // namespace ludus::web
