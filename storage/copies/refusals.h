#pragma once

#include <string>
#include <vector>

#include "storage/study/study.h"

namespace ludus::inline storage {

// Takes out of a copy all new work by pupils who, in the study, have withdrawn or have no consent.
// Returns the ids of those who had any.
std::vector<std::string> drop_work_without_consent(const Study& study, Study& scratch_copy);

}  // namespace ludus::inline storage
