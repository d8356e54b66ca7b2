#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace ludus::inline analysis {

// One pupil's figures, each under a key that depends on no other pupil. So they can be put aside
// before it is known which columns a table will have, or what those will be called.
using Readings = std::map<std::string, std::optional<double>>;

template <class... Parts>
std::string reading_key(std::string_view kind, const Parts&... parts) {
  std::string key(kind);
  ((key += '\0', key += parts), ...);
  return key;
}

}  // namespace ludus::inline analysis
