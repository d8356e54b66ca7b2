#pragma once

// Looking back over a class's lessons.

#include <string>

#include "app/staff/action.h"
#include "app/staff/page_shelf.h"
#include "app/views/term/markbook.h"

namespace ludus::staff {

struct ShowMarkbook {
  static constexpr std::string_view name = "markbook";
  static constexpr Right needs = Right::see_results;
  std::string group;  // a class's label

  using Result = views::Markbook;
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

struct SaveComment {
  static constexpr std::string_view name = "comment";
  static constexpr Right needs = Right::see_results;
  std::string pupil;  // an id
  std::string text;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, {pupil}}; }
  Result run(StudyService& service) const;
};

struct PrintParentSheets {
  static constexpr std::string_view name = "parent-sheets";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string pupil;  // an id, or empty for the whole class

  using Result = ShownPage;
  Reach reach() const { return {Deed::exported, {group}, those_given({pupil})}; }
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
