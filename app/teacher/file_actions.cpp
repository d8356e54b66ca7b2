#include <fmt/core.h>

#include "analysis/export/export.h"
#include "app/pages/report.h"
#include "app/teacher/actions.h"
#include "app/teacher/dialogs.h"
#include "engine/core/text.h"
#include "storage/copies/backup.h"
#include "storage/copies/merge.h"
#include "storage/copies/pack.h"
#include "storage/system/clock.h"

namespace ludus::teacher {
namespace {

namespace fs = std::filesystem;
using console::Desk;

const QString studies = "Studies (*.ludus)";

// Empty if the teacher cancels.
fs::path destination(Session& session, const QString& title, const std::string& ending) {
  const fs::path suggested =
      session.file().parent_path() / (session.file().stem().string() + ending);
  const auto chosen = session.desktop.choose(
      session.window,
      {Desktop::Wanted::new_file, title, ending.ends_with(".ludus") ? studies : "", suggested});
  return chosen.empty() ? fs::path() : chosen.front();
}

// On a snapshot, so that the lesson goes on meanwhile.
void read_study(Session& session, const QString& doing,
                std::function<Worker::Sequel(const Study&)> work) {
  // By way of the desk, which first puts back a file that has been replaced.
  session.order([&session, doing, work = std::move(work)](Desk&) {
    return [&session, doing, work] {
      session.errands.run_with_progress(
          session.window, doing,
          [file = session.file(), work] { return work(Study(file, Access::read)); },
          complain_in(session.window));
    };
  });
}

Worker::Sequel done(Session& session, const std::string& heading,
                    const std::vector<std::string>& lines) {
  return [&session, heading, lines] { tell(session.window, heading, join(lines, "\n")); };
}

void export_as(Session& session, ExportFormat format) {
  const fs::path folder = destination(session, "A folder for the export", " export");
  if (folder.empty()) return;
  read_study(session, "Exporting…", [=, &session](const Study& study) {
    std::vector<std::string> lines = export_study(study, folder, {.format = format});
    lines.push_back(folder.string());
    return done(session, "Exported, with no names", lines);
  });
}

}  // namespace

void write_report(Session& session, bool with_names) {
  const fs::path folder = destination(session, "A folder for the report", " report");
  if (folder.empty()) return;
  read_study(session, "Writing the report…", [=, &session](const Study& study) {
    ludus::write_report(study, {.names = with_names}, folder);
    return
        [&session, folder] { show_page(session.window, session.desktop, folder / "index.html"); };
  });
}

void export_data(Session& session) {
  ask(session.window, "Export the data", "Which program will open it? R, jamovi and JASP read CSV.",
      {{"SPSS", [&session] { export_as(session, ExportFormat::sav); }},
       {"CSV", [&session] { export_as(session, ExportFormat::csv); }},
       {"Excel", [&session] { export_as(session, ExportFormat::xlsx); }}});
}

void back_up(Session& session) {
  const fs::path file = destination(session, "Back up", " " + today() + ".ludus");
  if (file.empty()) return;
  read_study(session, "Backing up…", [=, &session](const Study& study) {
    const bool has_names = fs::exists(study.names_path());
    ludus::back_up(study, file, has_names);
    return done(session, "Backed up",
                {file.string(), has_names ? "The file beside it that ends in -names holds the "
                                            "names and codes. Keep the two together, and private."
                                          : ""});
  });
}

void make_pack(Session& session) {
  const PackRequest request{session.group()->any().school, session.group()->any().class_name,
                            session.visit()};
  const fs::path file = destination(session, "A copy for computers with no network",
                                    " pack " + request.visit + ".ludus");
  if (file.empty()) return;
  session.long_order("Packing…", [=, &session](Desk& desk) {
    const Packed packed =
        desk.study().use([&](Study& study) { return pack(study, file, request); });
    std::vector<std::string> lines = {file.string(),
                                      "Copy it to each computer's own disk, and open it there with "
                                      "Ludus Pupil. Afterwards, bring every copy back with Merge.",
                                      ""};
    for (const Person& spare : packed.spare_cards) lines.push_back(spare.name + ": " + spare.code);
    return done(session, "Packed, for " + counted(packed.pupils, "pupil"), lines);
  });
}

void merge_copies(Session& session) {
  const auto copies = session.desktop.choose(
      session.window,
      {Desktop::Wanted::files, "The copies to bring back", studies, session.file().parent_path()});
  if (copies.empty()) return;
  session.long_order("Merging…", [=, &session](Desk& desk) {
    return desk.study().use([&](Study& study) {
      const Merged merged = merge(study, copies);
      People people = read_people_if_there(study);
      std::vector<std::string> lines = merged.warnings;
      for (const auto& [visit, pupils] : merged.absent) {
        std::vector<std::string> names;
        for (const Pupil& pupil : pupils)
          names.push_back(people.contains(pupil.id) ? people[pupil.id].name : pupil.id);
        lines.push_back(fmt::format("Still nothing of {} from {}.", visit, join_prose(names)));
      }
      return done(session, "Merged: " + counted(merged.new_sittings, "new sitting"), lines);
    });
  });
}

}  // namespace ludus::teacher
