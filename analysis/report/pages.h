#pragma once

#include <map>
#include <optional>
#include <string>

#include "analysis/report/html.h"
#include "analysis/results/study_results.h"

namespace ludus {

// How a pupil appears in a report.
struct Listing {
  std::string label;  // the name if names were asked for, else the id
  std::string page;   // empty for a pupil with nothing to show
};

constexpr std::string_view trial_page_name = "trial.html";

// `class_pages` has a file's name for each class, if there are several.
Html overview_page(const StudyResults& results, const std::map<std::string, Listing>& listings,
                   const std::map<std::string, std::string>& class_pages);
Html class_page(const StudyResults& results, const std::map<std::string, Listing>& listings,
                const std::string& class_label);
Html trial_page(const StudyResults& results);
Html pupil_page(const PupilAnalysis& analysis, const std::string& label);

// The level, or the kind of doubt, as a coloured tag.
Html verdict_badge(const Classification& found);
// Levels, learning curves and for researchers the strategies' shares.
Html step_figures(const StepGroup& step, bool with_shares);
// The software's version and the protocol's hash.
std::string stamp_of(const Study& study);
// A whole document, in the reports' style.
std::string report_page(const Html& body, std::string_view title);

}  // namespace ludus
