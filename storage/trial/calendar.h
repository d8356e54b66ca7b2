#pragma once

// The days on which a visit is open to a school or a class.

#include <cstdint>
#include <optional>
#include <string>

#include "storage/study/study.h"

namespace ludus::inline storage {

struct VisitDays {
  std::string first_day;  // 2027-03-01
  std::string last_day;   // empty for the same day
  int catch_up_days = 0;  // after the last
  std::string zone;       // empty for the one that the school has already
};

constexpr int most_catch_up_days = 365;

struct VisitWindow : VisitDays {
  std::int64_t opens_ms = 0;
  std::int64_t late_ms = 0;  // when catching up begins
  std::int64_t closes_ms = 0;
  std::int64_t set_ms = 0;

  bool holds(std::int64_t wall_ms) const { return opens_ms <= wall_ms && wall_ms < closes_ms; }
  // The latest of those four moments to have come.
  std::int64_t last_change(std::int64_t wall_ms) const;
};

// The class's own, or else its school's.
std::optional<VisitWindow> window_of(const Study& study, const std::string& visit,
                                     std::int64_t class_id);

// For a class, or with no class's name for a school, in place of whatever days its classes had. No
// first day takes the days away. Returns them as they are stored.
VisitDays set_visit_days(Study& study, const std::string& visit, const std::string& school,
                         const std::string& class_name, VisitDays days);

}  // namespace ludus::inline storage
