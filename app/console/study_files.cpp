#include <algorithm>
#include <chrono>

#include "app/console/home_actions.h"
#include "app/staff/new_study.h"
#include "app/staff/roster.h"
#include "app/staff/view_forms.h"
#include "storage/copies/backup_folder.h"
#include "storage/copies/restore.h"
#include "storage/system/programs.h"
#include "storage/system/terminal.h"
#include "storage/table/names.h"

namespace ludus::console {
namespace {

namespace fs = std::filesystem;
using staff::Json;

std::vector<fs::path> visible_files(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().string().starts_with('.')) files.push_back(entry.path());
  }
  std::ranges::sort(files, name_before,
                    [](const fs::path& one) { return one.filename().string(); });
  return files;
}

bool is_study(const fs::path& file) { return file.extension() == ".ludus"; }

Json list_studies(Home& home, const Json&) {
  Json studies = Json::array();
  std::error_code missing;
  const fs::path& usual = home.settings().studies_folder;
  // Earlier releases used the Documents folder, which has another name in each language.
  std::vector<fs::path> folders = visible_files(usual.parent_path(), missing);
  for (fs::path& folder : folders) folder /= usual.filename();
  folders.push_back(usual);
  for (const fs::path& folder : folders) {
    for (const fs::path& file : visible_files(folder, missing)) {
      if (!is_study(file)) continue;
      const auto changed = std::chrono::file_clock::to_sys(fs::last_write_time(file, missing));
      studies.push_back(file_form(file));
      studies.back()["changed_ms"] = changed.time_since_epoch() / std::chrono::milliseconds(1);
    }
  }
  return studies;
}

// A browser tells no page where a file is, so the console has a chooser of its own.
Json list_folder(Home& home, const Json& action) {
  fs::path folder = action.value("path", fs::path());
  if (folder.empty()) folder = home.settings().studies_folder;
  folder = real_path_of(folder);
  std::error_code error;
  while (!fs::is_directory(folder, error) && folder.has_relative_path())
    folder = folder.parent_path();
  const std::vector<fs::path> files = visible_files(folder, error);
  if (error) fail(msg("{folder} cannot be read: {reason}.", folder.string(), error.message()));
  Json listed = file_form(folder);
  listed.update({{"parent", folder.parent_path()},
                 {"folders", Json::array()},
                 {"studies", Json::array()},
                 {"places", Json::array({file_form(home_folder())})}});
  for (const fs::path& file : files) {
    if (fs::is_directory(file, error)) {
      listed["folders"].push_back(file_form(file));
    } else if (is_study(file)) {
      listed["studies"].push_back(file_form(file));
    }
  }
  for (const fs::path& disk : removable_disks()) listed["places"].push_back(file_form(disk));
  return listed;
}

Json open_study(Home& home, const Json& action) {
  home.open(action.at("file").get<fs::path>());
  return {};
}

Json close_study(Home& home, const Json&) {
  home.close();
  return {};
}

Json new_study(Home& home, const Json& action) {
  home.open(staff::create_study(home.settings().studies_folder, action.at("name")));
  return {};
}

Json read_list(Home&, const Json& action) {
  const staff::RosterReading reading =
      staff::read_roster({action.value("file", staff::TableFile()), action.value("pasted", ""),
                          action.value("class_name", ""), action.value("open_class", ""),
                          action.value("roles", staff::TableFile()),
                          action.value("has_only_pupils", false), action.value("school", "")},
                         action.value("covariates", std::vector<std::string>()));
  Json pupils = Json::array();
  for (const ListedPupil& pupil : reading.list.pupils)
    pupils.push_back({{"name", pupil.name}, {"class", pupil.class_name}, {"number", pupil.number}});
  Json problems = Json::array();
  for (const Problem& problem : reading.list.problems) {
    problems.push_back({{"text", for_window(problem)},
                        {"line", problem.line},
                        {"setting", problem.setting ? problem.setting->name : ""}});
  }
  return {{"enrol", reading.action},
          {"pupils", pupils},
          {"notes", reading.list.notes},
          {"columns", reading.list.reading.columns},
          {"problems", problems}};
}

// Null unless the backup lies among those that Ludus makes by itself.
Json find_study_of(Home&, const Json& action) {
  const fs::path study = study_of_backup(action.at("backup").get<fs::path>());
  return study.empty() ? Json() : file_form(study);
}

// The study may be damaged or gone, and so is not opened first.
Json restore_study(Home& home, const Json& action) {
  const fs::path study = action.at("study").get<fs::path>();
  const fs::path backup = action.at("backup").get<fs::path>();
  home.close();
  const std::vector<Message> notes = restore(study, backup);
  home.open(study);
  return notes;
}

Json show_words(Home&, const Json&) { return catalogue_form(staff::staff_language()); }

Json quit(Home& home, const Json&) {
  home.close();
  ask_to_stop();
  return {};
}

}  // namespace

Json file_form(const fs::path& file) {
  return {{"path", file},
          {"name", (file.has_filename() ? file.filename() : file).string()},
          {"stem", file.stem().string()},
          {"shown", file.string()}};
}

Json catalogue_form(const Language& language) {
  return {{"language", language.code()},
          {"patterns", language.patterns()},
          {"languages", Language::shipped_codes()}};
}

std::vector<HomeAction> study_file_actions() {
  return {{"studies", list_studies},   {"folder", list_folder},
          {"open-study", open_study},  {"close-study", close_study},
          {"new-study", new_study},    {"read-list", read_list},
          {"study-of", find_study_of}, {"restore", restore_study},
          {"words", show_words},       {"quit", quit}};
}

}  // namespace ludus::console
