#pragma once

// The user's browser and folders.

#include <filesystem>
#include <vector>

namespace ludus::inline storage {

bool open_in_browser(const std::filesystem::path& page);

std::filesystem::path home_folder();
// Where the user's programs keep what can be deleted. Empty if the user has no such place.
std::filesystem::path cache_folder();
// Any USB sticks, and on Windows every drive.
std::vector<std::filesystem::path> removable_disks();
// Has british-english and swedish, one word to a line.
std::filesystem::path word_list_folder();

}  // namespace ludus::inline storage
