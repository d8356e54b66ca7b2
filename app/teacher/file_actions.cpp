#include "analysis/export/export.h"
#include "app/pages/report.h"
#include "app/staff/study_actions.h"
#include "app/teacher/actions.h"
#include "app/teacher/dialogs.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "storage/copies/backup.h"
#include "storage/system/clock.h"

namespace ludus::teacher {
namespace {

namespace fs = std::filesystem;

// Empty if the teacher cancels.
fs::path destination(StudyModel& model, const Message& title, const std::string& ending) {
  const fs::path suggested = model.file().parent_path() / (model.file().stem().string() + ending);
  const auto chosen = model.desktop.choose(
      model.window, {Desktop::Wanted::new_file, title,
                     ending.ends_with(".ludus") ? study_filter() : "", suggested});
  return chosen.empty() ? fs::path() : chosen.front();
}

// On a snapshot, so that the lesson goes on meanwhile.
void read_study(StudyModel& model, const Message& doing,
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

Worker::FollowUp done(StudyModel& model, const Message& heading,
                      const std::vector<Message>& lines) {
  return [&model, heading, lines] { tell(model.window, heading, joined(lines, "\n")); };
}

void export_as(StudyModel& model, ExportFormat format) {
  const fs::path folder = destination(model, msg("A folder for the export"), " export");
  if (folder.empty()) return;
  read_study(model, msg("Exporting…"), [=, &model](const Study& study) {
    std::vector<Message> lines = export_study(study, folder, {.format = format});
    lines.emplace_back(folder.string());
    return done(model, msg("Exported, with no names"), lines);
  });
}

}  // namespace

void write_report(StudyModel& model, bool with_names) {
  const fs::path folder = destination(model, msg("A folder for the report"), " report");
  if (folder.empty()) return;
  read_study(model, msg("Writing the report…"), [=, &model](const Study& study) {
    pages::write_report(study, {.names = with_names, .language = language()}, folder);
    return [&model, folder] { show_page(model.window, model.desktop, folder / "index.html"); };
  });
}

void export_data(StudyModel& model) {
  ask(model.window, msg("Export the data"),
      msg("Which program will open it? R, jamovi and JASP read CSV."),
      {{"SPSS", [&model] { export_as(model, ExportFormat::sav); }},
       {"CSV", [&model] { export_as(model, ExportFormat::csv); }},
       {"Excel", [&model] { export_as(model, ExportFormat::xlsx); }}});
}

void back_up(StudyModel& model) {
  const fs::path file = destination(model, msg("Back up"), " " + today() + ".ludus");
  if (file.empty()) return;
  read_study(model, msg("Backing up…"), [=, &model](const Study& study) {
    const bool has_names = fs::exists(study.names_path());
    ludus::back_up(study, file, has_names);
    return done(
        model, msg("Backed up"),
        {file.string(), has_names ? msg("The file beside it that ends in -names holds the "
                                        "names and codes. Keep the two together, and private.")
                                  : ""});
  });
}

void make_pack(StudyModel& model) {
  const fs::path file = destination(model, msg("A copy for computers with no network"),
                                    " pack " + model.visit() + ".ludus");
  if (file.empty()) return;
  const staff::Pack action{file, model.visit(), {.name = model.group()->label}};
  model.long_order(msg("Packing…"), [=, &model](OpenStudy& study) {
    const Packed packed = study.run(action);
    std::vector<Message> lines = {
        file.string(), msg("Copy it to each computer's own disk, and open it there with "
                           "Ludus Pupil. Afterwards, bring every copy back with Merge.")};
    lines.back() += "\n";
    for (const Person& spare : packed.spare_cards)
      lines.push_back(msg("{name}: {code}", spare.name, spare.code));
    return done(model,
                msg("Packed, for {count, plural, one {# pupil} other {# pupils}}", packed.pupils),
                lines);
  });
}

void merge_copies(StudyModel& model) {
  const auto copies =
      model.desktop.choose(model.window, {Desktop::Wanted::files, msg("The copies to bring back"),
                                          study_filter(), model.file().parent_path()});
  if (copies.empty()) return;
  model.long_order(msg("Merging…"), [=, &model](OpenStudy& study) {
    const auto merged = study.run(staff::Merge{copies});
    std::vector<Message> lines = merged.warnings;
    for (const auto& [visit, pupils] : merged.absent) {
      std::vector<Message> names;
      for (const views::NamedPupil& pupil : pupils) names.emplace_back(pupil.shown());
      lines.push_back(msg("Still nothing of {visit} from {names}.", visit, and_list(names)));
    }
    return done(model,
                msg("Merged: {count, plural, one {# new sitting} other {# new sittings}}",
                    merged.new_sittings),
                lines);
  });
}

}  // namespace ludus::teacher
