#include "app/staff/action_table.h"

#include "app/staff/action_forms.h"
#include "app/staff/view_forms.h"

namespace ludus::staff {
namespace {

template <class Action>
Json run_form(StudyService& service, const Actor& actor, const Json& action) {
  return service.run(actor, action.get<Action>());
}

}  // namespace

ActionRunner find_action(std::string_view name) {
#define LUDUS_ACTION(Action) \
  if (name == Action::name) return run_form<Action>;
#include "app/staff/actions.def"
#undef LUDUS_ACTION
  return nullptr;
}

}  // namespace ludus::staff
