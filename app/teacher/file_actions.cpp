#include <fmt/core.h>

#include "analysis/export/export.h"
#include "app/pages/report.h"
#include "app/staff/study_actions.h"
#include "app/teacher/actions.h"
#include "app/teacher/dialogs.h"
#include "engine/core/text.h"
#include "engine/language/language.h"
#include "storage/copies/backup.h"
#include "storage/system/clock.h"

namespace ludus::teacher {
namespace {

namespace fs = std::filesystem;

const QString studies = "Studies (*.ludus)";

// Empty if the teacher cancels.
fs::path destination(StudyModel& model, const QString& title, const std::string& ending) {
  const fs::path suggested = model.file().parent_path() / (model.file().stem().string() + ending);
  const auto chosen = model.desktop.choose(
      model.window,
      {Desktop::Wanted::new_file, title, ending.ends_with(".ludus") ? studies : "", suggested});
  return chosen.empty() ? fs::path() : chosen.front();
}

// On a snapshot, so that the lesson goes on meanwhile.
void read_study(StudyModel& model, const QString& doing,
                std::function<Worker::FollowUp(const Study&)> work) {
  // By way of the open study, which first puts back a file that has been replaced.
  model.order([&model, doing, work = std::move(work)](OpenStudy&) {
    return [&model, doing, work] {
      model.exports.run_with_progress(
          model.window, doing,
          [file = model.file(), work] { return work(Study(file, Access::read)); },
          complain_in(model.window));
    };
  });
}

Worker::FollowUp done(StudyModel& model, const std::string& heading,
                      const std::vector<std::string>& lines) {
  return [&model, heading, lines] { tell(model.window, heading, join(lines, "\n")); };
}

void export_as(StudyModel& model, ExportFormat format) {
  const fs::path folder = destination(model, "A folder for the export", " export");
  if (folder.empty()) return;
  read_study(model, "Exporting…", [=, &model](const Study& study) {
    std::vector<std::string> lines = export_study(study, folder, {.format = format});
    lines.push_back(folder.string());
    return done(model, "Exported, with no names", lines);
  });
}

}  // namespace

void write_report(StudyModel& model, bool with_names) {
  const fs::path folder = destination(model, "A folder for the report", " report");
  if (folder.empty()) return;
  read_study(model, "Writing the report…", [=, &model](const Study& study) {
    pages::write_report(study, {.names = with_names}, folder);
    return [&model, folder] { show_page(model.window, model.desktop, folder / "index.html"); };
  });
}

void export_data(StudyModel& model) {
  ask(model.window, "Export the data", "Which program will open it? R, jamovi and JASP read CSV.",
      {{"SPSS", [&model] { export_as(model, ExportFormat::sav); }},
       {"CSV", [&model] { export_as(model, ExportFormat::csv); }},
       {"Excel", [&model] { export_as(model, ExportFormat::xlsx); }}});
}

void back_up(StudyModel& model) {
  const fs::path file = destination(model, "Back up", " " + today() + ".ludus");
  if (file.empty()) return;
  read_study(model, "Backing up…", [=, &model](const Study& study) {
    const bool has_names = fs::exists(study.names_path());
    ludus::back_up(study, file, has_names);
    return done(model, "Backed up",
                {file.string(), has_names ? "The file beside it that ends in -names holds the "
                                            "names and codes. Keep the two together, and private."
                                          : ""});
  });
}

void make_pack(StudyModel& model) {
  const fs::path file = destination(model, "A copy for computers with no network",
                                    " pack " + model.visit() + ".ludus");
  if (file.empty()) return;
  const staff::Pack action{file, model.visit(), {.name = model.group()->label}};
  model.long_order("Packing…", [=, &model](OpenStudy& study) {
    const Packed packed = study.run(action);
    std::vector<std::string> lines = {file.string(),
                                      "Copy it to each computer's own disk, and open it there with "
                                      "Ludus Pupil. Afterwards, bring every copy back with Merge.",
                                      ""};
    for (const Person& spare : packed.spare_cards) lines.push_back(spare.name + ": " + spare.code);
    return done(model, "Packed, for " + counted(packed.pupils, "pupil"), lines);
  });
}

void merge_copies(StudyModel& model) {
  const auto copies = model.desktop.choose(
      model.window,
      {Desktop::Wanted::files, "The copies to bring back", studies, model.file().parent_path()});
  if (copies.empty()) return;
  model.long_order("Merging…", [=, &model](OpenStudy& study) {
    const auto merged = study.run(staff::Merge{copies});
    std::vector<std::string> lines = in_english(merged.warnings);
    for (const auto& [visit, pupils] : merged.absent) {
      std::vector<std::string> names;
      for (const views::NamedPupil& pupil : pupils) names.push_back(pupil.shown());
      lines.push_back(fmt::format("Still nothing of {} from {}.", visit, join_prose(names)));
    }
    return done(model, "Merged: " + counted(merged.new_sittings, "new sitting"), lines);
  });
}

}  // namespace ludus::teacher
