#include "app/staff/action_table.h"

#include "app/staff/action_forms.h"

namespace ludus::staff {

#define LUDUS_ACTIONS(routes) std::vector<ActionRoute> routes();
#include "app/staff/actions.def"
#undef LUDUS_ACTIONS

std::vector<ActionRoute> lesson_routes() {
  return routes_of<StartLesson, EndLesson, OpenVisit, CloseVisit, Pause, MoveOn, AddLesson>();
}

std::vector<ActionRoute> pupil_routes() {
  return routes_of<Enrol, NumberCards, MovePupil, Reassign, SwapCards, Reissue, PrintCards,
                   RecordPermissions, Withdraw, DecideWords>();
}

std::vector<ActionRoute> study_routes() {
  return routes_of<Allocate, Amend, Import, Pack, Merge, Simulate, KeepStrategies>();
}

const std::vector<ActionRoute>& all_actions() {
  static const std::vector<ActionRoute> all = [] {
    std::vector<ActionRoute> found;
#define LUDUS_ACTIONS(routes) std::ranges::copy(routes(), std::back_inserter(found));
#include "app/staff/actions.def"
#undef LUDUS_ACTIONS
    return found;
  }();
  return all;
}

ActionRunner find_action(std::string_view name) {
  const auto found = std::ranges::find(all_actions(), name, &ActionRoute::name);
  return found == all_actions().end() ? nullptr : found->run;
}

}  // namespace ludus::staff
