#pragma once

// The JSON forms of views. They give no pupil's condition or covariates, which teachers must not
// learn.

#include "app/staff/json_parts.h"
#include "app/views/live_results.h"

namespace ludus::views {

void to_json(staff::Json& form, const Overview& overview);
void to_json(staff::Json& form, const LiveResults& live);

}  // namespace ludus::views
