#pragma once

#include <filesystem>
#include <string>
#include <vector>
#include "engine/core/message.h"

namespace ludus::inline storage {

// Puts a backup in the place of a study, which may be damaged or missing. What it replaces is kept,
// the backup is not altered, and every erasure and refusal that the study knew of still holds.
// Returns what to tell the user.
std::vector<Message> restore(const std::filesystem::path& study,
                             const std::filesystem::path& backup);

}  // namespace ludus::inline storage
