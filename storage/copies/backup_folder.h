#pragma once

// The folder beside a study in which Ludus keeps copies unasked, as `004-lesson-2026-03-01.ludus`.

#include <filesystem>
#include <string_view>
#include <vector>

namespace ludus::inline storage {

enum class CopyKind { lesson, replaced, daily };

std::filesystem::path backup_folder(const std::filesystem::path& study);
// Empty for a file that is in no such folder.
std::filesystem::path study_of_backup(const std::filesystem::path& backup);
// Makes the folder if need be.
std::filesystem::path ready_backup_folder(const std::filesystem::path& study);

// Newest first.
std::vector<std::filesystem::path> own_copies(const std::filesystem::path& study);
bool is_of_kind(const std::filesystem::path& copy, CopyKind kind);
std::filesystem::path next_copy_name(const std::filesystem::path& study, CopyKind kind);

// Copies the bytes of each `from` + ending that exists, and syncs them.
void copy_files(const std::filesystem::path& from, const std::filesystem::path& to,
                std::initializer_list<std::string_view> endings);
// The same into the folder, for what is about to be replaced. Returns the copy's name.
std::filesystem::path keep_files(const std::filesystem::path& study,
                                 const std::filesystem::path& from,
                                 std::initializer_list<std::string_view> endings);
void remove_files(const std::filesystem::path& file,
                  std::initializer_list<std::string_view> endings);

}  // namespace ludus::inline storage
