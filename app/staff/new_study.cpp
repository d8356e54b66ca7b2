#include "app/staff/new_study.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "storage/copies/backup_folder.h"
#include "storage/study/study.h"
#include "storage/system/crypto.h"
#include "storage/table/names.h"

namespace ludus::staff {
namespace {

namespace fs = std::filesystem;

fs::path free_name(const fs::path& folder, std::string stem) {
  std::ranges::replace_if(
      stem,
      [](char letter) {
        return std::string_view("/\\:*?\"<>|.").find(letter) != std::string::npos;
      },
      '-');
  fs::path file = folder / (stem + ".ludus");
  for (int number = 2;
       fs::exists(file) || fs::exists(file.string() + "-names") || fs::exists(backup_folder(file));
       ++number)
    file = folder / fmt::format("{} ({}).ludus", stem, number);
  return file;
}

}  // namespace

fs::path create_study(const fs::path& folder, const std::string& name) {
  const std::string stem = tidy_text(name);
  if (stem.empty()) fail(msg("give the class a name, such as 7B."));
  fs::create_directories(folder);
  fs::path file = free_name(folder, stem);
  Study::create(file, std::nullopt, secure_random() >> 1);
  return file;
}

}  // namespace ludus::staff
