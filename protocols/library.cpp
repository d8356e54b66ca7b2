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

const std::vector<ShippedCourse>& shipped_courses() {
  static const std::vector<ShippedCourse> shipped = {
#include "shipped_courses.inc"
  };
  return shipped;
}

}  // namespace ludus::inline protocols
