#pragma once

// Looking at a study, which changes nothing.

#include <string>

#include "app/staff/action.h"
#include "app/views/live_results.h"

namespace ludus::staff {

struct ShowClasses {
  static constexpr std::string_view name = "classes";
  static constexpr Right needs = Right::teach;

  using Result = views::Overview;
  Result run(StudyService& service) const;
};

struct ShowResults {
  static constexpr std::string_view name = "results";
  static constexpr Right needs = Right::see_results;
  std::string group;  // a class's label

  using Result = views::LiveResults;
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
