#pragma once

#include <string>

#include "app/views/term/markbook.h"
#include "engine/language/language.h"

namespace ludus::pages {

// A page for each of the markbook's pupils, to go home. It has nothing that a pupil wrote, and
// nothing of any other child.
std::string parent_sheets(const views::Markbook& book, const Language& language);

}  // namespace ludus::pages
