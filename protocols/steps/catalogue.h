#pragma once

#include "protocols/model/parse_steps.h"

namespace ludus::inline protocols {

// Reads a step's table as the kind that it names.
StepSettings parse_step_settings(const Setting& table, const ParseContext& context);

}  // namespace ludus::inline protocols
