#pragma once

#include <string>
#include <utility>
#include <vector>

namespace ludus::pages {

// The bytes of a zip file, from each file's name and bytes.
std::string zipped(const std::vector<std::pair<std::string, std::string>>& files);

}  // namespace ludus::pages
