#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/pages/document.h"
#include "app/views/class_results.h"

namespace ludus::pages {

// How pupils appear in a report.
struct Listings {
  People people;                             // empty unless names were asked for
  std::map<std::string, std::string> pages;  // by id, for those who have something to show

  Html link(const views::NamedPupil& pupil) const;
};

constexpr std::string_view trial_page_name = "trial.html";

// `class_pages` has a file's name for each class, if there are several.
Html overview_page(const StudyResults& results, const Listings& listings,
                   const std::map<std::string, std::string>& class_pages);
Html class_page(const StudyResults& results, const Listings& listings,
                const std::string& class_label);
// The researcher's tables and figures, and the page that shows them.
Document trial_paper(const StudyResults& results);
Html trial_page(const StudyResults& results, const Document& paper);
Html pupil_page(const PupilAnalysis& analysis, const std::string& label);

// The level, or the kind of doubt, as a coloured tag.
Html verdict_badge(const views::Badge& badge);
// Levels, learning curves and any shares of strategies, each with its caption.
std::vector<std::pair<Scene, Message>> game_charts(const views::GameSummary& game);
// The software's version and the protocol's hash.
Message stamp_of(const Study& study);
// A whole document, in the reports' style.
std::string report_page(const Html& body, const Message& title, const Language& language);

}  // namespace ludus::pages
