#pragma once

#include "analysis/results/scores.h"
#include "app/pages/html.h"

namespace ludus::pages {

Html effects_section(const StudyResults& results, const std::vector<Score>& scores);
// A paragraph to start a paper's own from.
Html methods_section(const StudyResults& results);

}  // namespace ludus::pages
