#pragma once

// What pupils say they do, beside what their moves show.

#include <string>
#include <vector>

#include "analysis/results/study_results.h"
#include "storage/study/tags.h"

namespace ludus::inline analysis {

// A CSV sheet for a coder to fill in. It shows no classification and nobody's tags, so that the
// coder works blind. Throws an Error if there is no reflection to tag.
std::string tagging_sheet(const StudyResults& results);

// The tags of the pupils whom the cohort covers, but for those on withheld answers.
std::vector<Tag> tags_in(const Cohort& cohort);

struct TagAgreement {
  std::string step;
  std::string coder;
  std::string other_coder;  // empty for the classifier
  Agreement agreement;
  // The coder's tags that could not be paired: against the classifier, those that are unclear and
  // those whose pupil has no verdict of identified or none-fits.
  int left_out = 0;
};

// For each reflect step: each coder against the classifier, then each pair of coders.
std::vector<TagAgreement> tag_agreements(const StudyResults& results);

}  // namespace ludus::inline analysis
