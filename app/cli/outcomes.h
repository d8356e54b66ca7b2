#pragma once

// What came of an action, where more than one command tells it.

#include <string>
#include <vector>

#include "app/staff/lesson_actions.h"

namespace ludus::cli {

// A line for each.
std::string listed(const std::vector<views::NamedPupil>& pupils);

std::string in_words(const staff::OpenVisit& action, const staff::OpenVisit::Result& done);
std::string in_words(const staff::CloseVisit& action, const staff::CloseVisit::Result& done);
// Empty if there are none.
std::string unread_reminder(int unread);

}  // namespace ludus::cli
