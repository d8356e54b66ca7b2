#pragma once

#include <string>
#include <vector>

#include "storage/study/study.h"

namespace ludus {

// Takes out of a copy all that it would add about pupils who, in the study, have withdrawn or have
// no consent. Returns those of whom it held anything.
std::vector<std::string> drop_work_without_consent(const Study& study, Study& scratch_copy);

}  // namespace ludus
