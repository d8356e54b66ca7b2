#pragma once

// Actions by name, with JSON for what they take and give.

#include <string_view>

#include "app/staff/json_parts.h"
#include "app/staff/study_service.h"

namespace ludus::staff {

using ActionRunner = Json (*)(StudyService&, const Actor&, const Json& action);

// Null if there is no such action.
ActionRunner find_action(std::string_view name);

}  // namespace ludus::staff
