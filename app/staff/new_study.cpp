#include "app/staff/new_study.h"

#include <algorithm>

#include "engine/core/error.h"
#include "storage/copies/backup_folder.h"
#include "storage/import/enrol.h"
#include "storage/system/crypto.h"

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

fs::path create_study(const fs::path& folder, const ProtocolSource& protocol,
                      const ClassList& pupils) {
  fs::create_directories(folder);
  fs::path file = free_name(folder, pupils.pupils.at(0).class_name);
  Study::create(file, protocol, secure_random() >> 1);
  try {
    Study study(file, Access::write);
    enrol(study, pupils.pupils);
  } catch (const Error&) {
    fs::remove(file);
    throw;
  }
  return file;
}

}  // namespace ludus::staff
