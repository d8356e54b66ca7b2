#pragma once

// What the console does outside any one study. Each takes and gives JSON, since only its own pages
// ask for these.

#include <string_view>
#include <vector>

#include "app/console/home.h"
#include "app/server/http.h"
#include "app/staff/json_parts.h"

namespace ludus::console {

struct HomeAction {
  std::string_view name;
  staff::Json (*run)(Home&, const staff::Json& action);
};

const std::vector<HomeAction>& home_actions();

// What every page asks for all the time: who is acting, the study, and any alert. It has the
// classes too, unless the page is the workbench. The study is null if none is open.
staff::Json console_state(staff::StudyService* service, const staff::Actor& actor,
                          const staff::Json& action);

// A page to print, from one of these shelves, or else a file of the console.
server::Response console_file(const std::string& path, const Language& language,
                              const std::vector<const staff::PageShelf*>& shelves);

// `path` goes back as it came, since the others may have lost bytes that are no text.
staff::Json file_form(const std::filesystem::path& file);

// What a page needs to word its own messages.
staff::Json catalogue_form(const Language& language);

// Finding, making, opening and restoring studies.
std::vector<HomeAction> study_file_actions();
// Choosing and trying lessons.
std::vector<HomeAction> gallery_actions();

}  // namespace ludus::console
