#include "protocols/library.h"

#include <algorithm>

namespace ludus::inline protocols {

const std::vector<ShippedProtocol>& shipped_protocols() {
  static const std::vector<ShippedProtocol> shipped = [] {
    std::vector<ShippedProtocol> all = {
#include "shipped_protocols.inc"
    };
    std::ranges::sort(all, {}, &ShippedProtocol::name);
    return all;
  }();
  return shipped;
}

const std::vector<ShippedCourse>& shipped_courses() {
  static const std::vector<ShippedCourse> shipped = {
#include "shipped_courses.inc"
  };
  return shipped;
}

}  // namespace ludus::inline protocols
