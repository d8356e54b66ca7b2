#pragma once

// For a program that does not have the study open.

#include <filesystem>

#include "app/staff/action_forms.h"

namespace ludus::staff {

// Has the action run by the program that is serving the study, or else opens the study and runs it.
// Progress, warnings and errors come as if it had run on this thread.
Json send_form(const std::filesystem::path& study, std::string_view name, const Json& action);

template <class Action>
typename Action::Result send(const std::filesystem::path& study, const Action& action) {
  return send_form(study, Action::name, action).template get<typename Action::Result>();
}

}  // namespace ludus::staff
