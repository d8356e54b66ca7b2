#pragma once

#include <filesystem>
#include <memory>

#include "app/host/host.h"

namespace ludus::inline host {

// A host on a study file of this computer. It holds the file only while a pupil is at work, so a
// teacher can enrol a latecomer between pupils. Throws an Error if the file cannot take a lesson.
std::unique_ptr<Host> open_local_host(const std::filesystem::path& study_file);

}  // namespace ludus::inline host
