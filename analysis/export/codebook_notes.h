#pragma once

#include <set>
#include <utility>

#include "analysis/export/table_set.h"
#include "analysis/results/cohort.h"

namespace ludus::inline analysis {

// The id and wording of each fraction question that was asked. The bank has too many to list.
using QuestionsAsked = std::set<std::pair<std::string, std::string>>;
void add_questions_asked(const PupilResults& pupil, QuestionsAsked& asked);

// Each unit's tolerance, each item's wording and each strategy's sentence.
std::vector<CodebookNote> codebook_notes(const Cohort& cohort, const QuestionsAsked& asked);

}  // namespace ludus::inline analysis
