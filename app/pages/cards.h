#pragma once

#include <filesystem>
#include <string>

#include "storage/study/study.h"

namespace ludus::pages {

// Writes sign-in cards to print and cut, or a table if the file's name ends in .csv. With a class's
// name or label, only that one's. Returns how many there are.
int write_cards(const Study& study, const std::string& only_class,
                const std::filesystem::path& file);

// The same page, to show.
std::string cards_page(const Study& study, const std::string& only_class);

}  // namespace ludus::pages
