#pragma once

// The parts of a report that are about questions: tests, drills, courses and questionnaires.

#include "app/pages/pages.h"

namespace ludus::pages {

// Pupils are listed only if there are `listings`.
Html quiz_section(const views::QuizSummary& quiz, const Listings* listings);

// Each of these is empty where there is nothing to show.
Html pupil_quizzes(const PupilResults& pupil);
// Where pupils fell and gave up, course by course.
Html courses_overview(const std::vector<const PupilResults*>& pupils);
Html questionnaires(const Protocol& protocol, const std::vector<const PupilResults*>& pupils);

}  // namespace ludus::pages
