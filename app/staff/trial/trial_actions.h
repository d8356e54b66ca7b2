#pragma once

// Following a trial across its schools, and reading what it found.

#include <string>

#include "app/staff/action_forms.h"
#include "app/views/progress.h"

namespace ludus::staff {

struct SetDays {
  static constexpr std::string_view name = "set-days";
  static constexpr Right needs = Right::research;
  std::string visit;
  views::ClassName group;  // with no name, the whole school
  VisitDays days;          // with no first day, it takes them away

  using Result = VisitDays;
  Reach reach() const { return {.detail = visit + " for " + group.label()}; }
  Result run(StudyService& service) const;
};

// Which visits a class has would show a blind analyst its condition.
struct ShowProgress {
  static constexpr std::string_view name = "progress";
  static constexpr Right needs = Right::see_conditions;

  using Result = views::Progress;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const;
};

struct ShowPlan {
  static constexpr std::string_view name = "plan";
  static constexpr Right needs = Right::analyse;

  struct Result {
    std::string text;  // empty if the protocol has no plan
    std::vector<std::string> history;
    bool is_frozen = false;
  };
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const;
};

struct ShowEffects {
  static constexpr std::string_view name = "effects";
  static constexpr Right needs = Right::see_conditions;
  std::string outcome;  // empty for the plan's models
  std::string baseline;

  using Result = Json;
  Reach reach() const { return {Deed::viewed, {}, {}, outcome}; }
  Result run(StudyService& service) const;
};

std::string progress_csv(const views::Progress& progress);

LUDUS_FORM(SetDays, visit, group, days)

}  // namespace ludus::staff
