#pragma once

// Actions by name, with JSON for what they take and give.

#include <string_view>
#include <vector>

#include "app/staff/json_parts.h"
#include "app/staff/study_service.h"

namespace ludus::staff {

using ActionRunner = Json (*)(StudyService&, const Actor&, const Json& action);

struct ActionRoute {
  std::string_view name;
  ActionRunner run;
};

// To be called where the JSON forms of these actions and their results can be seen.
template <class... Actions>
std::vector<ActionRoute> routes_of() {
  return {{Actions::name, [](StudyService& service, const Actor& actor, const Json& action) {
             return Json(service.run(actor, action.get<Actions>()));
           }}...};
}

const std::vector<ActionRoute>& all_actions();
// Null if there is no such action.
ActionRunner find_action(std::string_view name);

}  // namespace ludus::staff
