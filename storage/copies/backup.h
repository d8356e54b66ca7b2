#pragma once

#include <filesystem>

#include "storage/study/study.h"

namespace ludus::inline storage {

// Writes one snapshot of a study, and of its names if they are asked for.
// It never replaces a file.
void back_up(const Study& study, const std::filesystem::path& file, bool with_names);

constexpr int lesson_backups_kept = 5;

// Into the study's backup folder, with the names, unless pupils have done nothing since the last.
void back_up_lesson(const Study& study);

}  // namespace ludus::inline storage
