#pragma once

#include <string_view>
#include <vector>

namespace ludus::inline protocols {

struct ShippedProtocol {
  std::string_view name;
  std::string_view source;
};

// The protocols in protocols/library, and the lesson of each game, by name.
const std::vector<ShippedProtocol>& shipped_protocols();
// Null if there is none.
const ShippedProtocol* find_shipped_protocol(std::string_view name);

using ShippedCourse = ShippedProtocol;

// Those in protocols/library/courses, the easiest first.
const std::vector<ShippedCourse>& shipped_courses();

}  // namespace ludus::inline protocols
