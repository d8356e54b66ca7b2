#include "app/staff/view_actions.h"

#include <algorithm>

#include "app/staff/study_service.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::staff {

ShowClasses::Result ShowClasses::run(StudyService& service) const { return service.overview(); }

ShowResults::Result ShowResults::run(StudyService& service) const {
  const views::Overview overview = service.overview();
  const auto found = std::ranges::find(overview.classes, group, &views::ClassRow::label);
  if (found == overview.classes.end()) fail(msg("there is no class {group}.", in_quotes(group)));
  return service.analyse(*found);
}

}  // namespace ludus::staff
