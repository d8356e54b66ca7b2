#pragma once

#include "protocols/model/parse_steps.h"

namespace ludus::inline protocols {

// Reads a step's [[visit.step.item]] tables. Only a test's items have answers.
std::vector<Item> parse_items(const Setting& step_table, bool in_test, const ParseContext& context);

}  // namespace ludus::inline protocols
