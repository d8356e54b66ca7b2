#include "protocols/library.h"

#include <algorithm>
#include <deque>

#include "protocols/lessons/lesson.h"

namespace ludus::inline protocols {

const std::vector<ShippedProtocol>& shipped_protocols() {
  static const std::vector<ShippedProtocol> shipped = [] {
    std::vector<ShippedProtocol> all = {
#include "shipped_protocols.inc"
    };
    static std::deque<std::string> texts;
    for (const LessonPlan& plan : lesson_plans()) {
      all.push_back(
          {texts.emplace_back(lesson_name(plan.game)), texts.emplace_back(lesson_source(plan))});
    }
    std::ranges::sort(all, {}, &ShippedProtocol::name);
    return all;
  }();
  return shipped;
}

const ShippedProtocol* find_shipped_protocol(std::string_view name) {
  const auto found = std::ranges::find(shipped_protocols(), name, &ShippedProtocol::name);
  return found == shipped_protocols().end() ? nullptr : &*found;
}

const std::vector<ShippedCourse>& shipped_courses() {
  static const std::vector<ShippedCourse> shipped = {
#include "shipped_courses.inc"
  };
  return shipped;
}

}  // namespace ludus::inline protocols
