#pragma once

#include <filesystem>
#include <string>

namespace ludus::staff {

// Makes a study with no pupils and no lessons in the folder, under a free name much like this one.
std::filesystem::path create_study(const std::filesystem::path& folder, const std::string& name);

}  // namespace ludus::staff
