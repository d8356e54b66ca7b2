#pragma once

// What the console does outside any one study. Each takes and gives JSON, since only its own pages
// ask for these.

#include <string_view>
#include <vector>

#include "app/console/home.h"
#include "app/staff/json_parts.h"

namespace ludus::console {

struct HomeAction {
  std::string_view name;
  staff::Json (*run)(Home&, const staff::Json& action);
};

// Finding, making, opening and restoring studies.
std::vector<HomeAction> study_file_actions();
// Choosing and trying lessons.
std::vector<HomeAction> gallery_actions();

}  // namespace ludus::console
