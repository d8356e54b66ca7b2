#pragma once

// The JSON forms of views. They give no pupil's condition or covariates, which teachers must not
// learn.

#include "app/staff/action_forms.h"
#include "app/views/class_results.h"
#include "app/views/overview.h"

namespace ludus::views {

LUDUS_VIEW_FORM(Badge, label, level)
void to_json(staff::Json& form, const Overview& overview);

}  // namespace ludus::views
