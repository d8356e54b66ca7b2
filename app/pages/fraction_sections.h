#pragma once

#include "app/pages/pages.h"

namespace ludus::pages {

// Each is empty where there is nothing to show.
Html fractions_overview(const views::FractionSummary& fractions, const Listings& listings);
Html pupil_fractions(const PupilResults& pupil);
// Where pupils fell and gave up, course by course.
Html courses_overview(const StudyResults& results);

}  // namespace ludus::pages
