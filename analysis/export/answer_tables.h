#pragma once

#include <vector>

#include "analysis/export/table_set.h"

namespace ludus::inline analysis {

// answers, question_types, misconceptions, course_runs and course_falls.
std::vector<AddPupil> open_answer_tables(TableSet& set);

}  // namespace ludus::inline analysis
