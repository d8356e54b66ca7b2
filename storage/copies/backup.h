#pragma once

#include <filesystem>

#include "storage/copies/backup_folder.h"
#include "storage/study/study.h"

namespace ludus::inline storage {

// Writes one snapshot of a study, and of its names if they are asked for.
// It never replaces a file.
void back_up(const Study& study, const std::filesystem::path& file, bool with_names);

constexpr int lesson_backups_kept = 5;
constexpr int daily_backups_kept = 7;

// Into the study's backup folder, with the names. It returns false, and makes none, if nothing has
// been done since the last of that kind, or for a daily one if today has one. For a lesson's, only
// what pupils do counts.
bool back_up_unasked(const Study& study, CopyKind kind);

}  // namespace ludus::inline storage
