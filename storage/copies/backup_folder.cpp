#include "storage/copies/backup_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "storage/sqlite/side_files.h"
#include "storage/system/clock.h"
#include "storage/system/full_path.h"
#include "storage/system/output.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folder_ending = "-backups";

std::string_view word_for(CopyKind kind) {
  constexpr std::string_view words[] = {"-lesson-", "-replaced-", "-daily-"};
  return words[static_cast<int>(kind)];
}

// Copies are ordered by number, since a clock can be wrong.
long number_of(const fs::path& copy) {
  return std::strtol(copy.filename().string().c_str(), nullptr, 10);
}

}  // namespace

fs::path backup_folder(const fs::path& study) {
  return with_ending(real_path_of(study), folder_ending);
}

fs::path study_of_backup(const fs::path& backup) {
  const std::string folder = full_path_of(backup).parent_path().string();
  if (!folder.ends_with(folder_ending) || number_of(backup) <= 0) return {};
  return folder.substr(0, folder.size() - folder_ending.size());
}

fs::path ready_backup_folder(const fs::path& study) {
  fs::path folder = backup_folder(study);
  const int cause = create_private_folder(folder);
  if (cause != 0 && cause != EEXIST) fail_to_write(folder, cause);
  if (cause == 0) sync_to_disk(folder_of(folder));
  return folder;
}

bool is_of_kind(const fs::path& copy, CopyKind kind) {
  return number_of(copy) > 0 && copy.filename().string().find(word_for(kind)) != std::string::npos;
}

std::vector<fs::path> own_copies(const fs::path& study) {
  std::vector<fs::path> copies;
  std::error_code missing;
  for (const fs::path& file : fs::directory_iterator(backup_folder(study), missing)) {
    if (file.extension() == ".ludus" && number_of(file) > 0) copies.push_back(file);
  }
  std::ranges::sort(copies, std::greater(), number_of);
  return copies;
}

fs::path next_copy_name(const fs::path& study, CopyKind kind) {
  const fs::path folder = ready_backup_folder(study);
  long last = 0;
  for (const fs::path& file : fs::directory_iterator(folder))
    last = std::max(last, number_of(file));
  return folder / fmt::format("{:03}{}{}.ludus", last + 1, word_for(kind), today());
}

void copy_files(const fs::path& from, const fs::path& to,
                std::initializer_list<std::string_view> endings) {
  const ScratchFolder scratch(to);
  for (const std::string_view ending : endings) {
    if (!fs::exists(with_ending(from, ending))) continue;
    const fs::path copy = scratch.path() / "copy";
    if (const int cause = copy_to_change(with_ending(from, ending), copy)) fail_to_write(to, cause);
    put_in_place(copy, with_ending(to, ending),
                 ending.starts_with("-names") ? Readers::owner_only : Readers::anyone);
  }
}

fs::path keep_files(const fs::path& study, const fs::path& from,
                    std::initializer_list<std::string_view> endings) {
  fs::path kept = next_copy_name(study, CopyKind::replaced);
  copy_files(from, kept, endings);
  return kept;
}

void remove_files(const fs::path& file, std::initializer_list<std::string_view> endings) {
  for (const std::string_view ending : endings) {
    std::error_code error;
    fs::remove(with_ending(file, ending), error);
    if (error) fail_to_write(with_ending(file, ending), error.default_error_condition().value());
  }
}

}  // namespace ludus::inline storage
