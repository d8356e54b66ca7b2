// Files that go to a browser or come from one, since its user may be far from the study.

#include <algorithm>

#include "analysis/export/blind_table.h"
#include "analysis/export/export.h"
#include "app/pages/report.h"
#include "app/pages/zipped.h"
#include "app/staff/access/account_actions.h"
#include "app/staff/action_table.h"
#include "app/staff/trial/trial_actions.h"
#include "storage/copies/backup.h"
#include "storage/copies/returned_pack.h"
#include "storage/system/output.h"
#include "storage/table/decode.h"

namespace ludus::staff {
namespace {

namespace fs = std::filesystem;

// It is held in memory several times over on its way.
constexpr std::size_t most_download_bytes = 250'000'000;

std::string zip_of_folder(const fs::path& folder) {
  std::vector<std::pair<std::string, std::string>> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      files.emplace_back(entry.path().lexically_relative(folder).generic_string(),
                         read_file(entry.path(), most_download_bytes));
  }
  std::ranges::sort(files);
  return pages::zipped(files);
}

std::string name_for(const StudyService& service, std::string_view ending) {
  return service.file().stem().string() + "-" + std::string(ending);
}

}  // namespace

struct Download {
  SentFile file;
  std::vector<Message> notes;
};

struct FetchExport {
  static constexpr std::string_view name = "fetch-export";
  static constexpr Right needs = Right::see_conditions;
  std::string format = "csv";

  using Result = Download;
  Reach reach() const { return {Deed::exported, {}, {}, format}; }
  Result run(StudyService& service, const Actor& actor) const {
    const auto* known = std::ranges::find(export_format_names, format);
    if (known == std::end(export_format_names)) fail("there is no format '{}'.", format);
    const ScratchFolder scratch(service.file());
    // Masking misses nicknames and misspellings, and an analyst is to have no names.
    std::vector<Message> notes =
        export_study(service.snapshot(), scratch.path() / "export",
                     {.format = static_cast<ExportFormat>(known - export_format_names),
                      .keeps_free_text = actor.role == Role::researcher});
    return {{name_for(service, format + ".zip"), zip_of_folder(scratch.path() / "export")},
            std::move(notes)};
  }
};

struct FetchBlindScores {
  static constexpr std::string_view name = "fetch-blind-scores";
  static constexpr Right needs = Right::analyse;

  using Result = Download;
  Reach reach() const { return {Deed::exported}; }
  Result run(StudyService& service) const {
    return {{name_for(service, "blind-scores.csv"), blind_scores(service.snapshot())}};
  }
};

struct FetchFile {
  static constexpr std::string_view name = "fetch";
  static constexpr Right needs = Right::research;
  std::string what;  // "report", "study", "progress" or "record"

  using Result = Download;
  Reach reach() const { return {Deed::exported, {}, {}, what}; }
  Result run(StudyService& service) const {
    if (what == "progress")
      return {{name_for(service, "progress.csv"), progress_csv(ShowProgress{}.run(service))}};
    if (what == "record")
      return {{name_for(service, "record.csv"), record_csv(ShowRecord{}.run(service))}};
    const ScratchFolder scratch(service.file());
    const fs::path folder = scratch.path() / "files";
    if (what == "report") {
      pages::write_report(service.snapshot(), {.language = staff_language()}, folder);
    } else if (what == "study") {
      fs::create_directory(folder);
      back_up(service.snapshot(), folder / service.file().filename(), false);
    } else {
      fail("there is no file '{}' to fetch.", what);
    }
    return {{name_for(service, what + ".zip"), zip_of_folder(folder)}};
  }
};

// With every visit.
struct FetchPack {
  static constexpr std::string_view name = "fetch-pack";
  static constexpr Right needs = Right::teach;
  std::string group;
  bool is_whole_school = false;

  struct Result {
    SentFile file;
    std::string covers;  // a school, or a class's label
    Packed packed;
  };
  Reach reach() const {
    return {Deed::exported, {group}, {}, is_whole_school ? "its whole school" : ""};
  }
  Result run(StudyService& service, const Actor& actor) const {
    views::ClassName meant = service.study().use(
        [&](Study& study) { return views::find_class(study, {.name = group}); });
    if (is_whole_school && !actor.classes.empty())
      throw NotAllowed(msg("only some of that school's classes are yours."));
    if (is_whole_school) meant.name.clear();
    const ScratchFolder scratch(service.file());
    const fs::path file = scratch.path() / "pack.ludus";
    Packed packed = Pack{file, "", meant}.run(service);
    return {{name_for(service, "pack.ludus"), read_file(file, most_download_bytes)},
            meant.label(),
            std::move(packed)};
  }
};

// One computer's pack, with any -wal or -journal file that a crash left beside it.
struct ReturnPack {
  static constexpr std::string_view name = "return-pack";
  static constexpr Right needs = Right::teach;
  std::vector<SentFile> files;

  using Result = Merge::Result;
  Reach reach() const { return {Deed::changed}; }
  Result run(StudyService& service, const Actor& actor) const {
    const ScratchFolder scratch(service.file());
    const fs::path pack = scratch.path() / "pack.ludus";
    for (const SentFile& file : files) {
      const std::string ending = file.name.ends_with("-wal")       ? "-wal"
                                 : file.name.ends_with("-journal") ? "-journal"
                                                                   : "";
      if (fs::exists(pack.string() + ending)) fail(msg("send one computer's pack at a time."));
      StagedFile staged(pack.string() + ending, Readers::owner_only);
      staged.write(file.bytes);
      staged.publish();
    }
    if (!fs::exists(pack)) fail(msg("choose the pack itself too. Its name ends in .ludus."));
    if (actor.is_limited()) {
      // A copy, since opening the pack would hide that its -wal file is missing.
      const fs::path checked = scratch.path() / "checked" / "pack.ludus";
      fs::create_directory(checked.parent_path());
      copy_files(pack, checked, {"", "-wal", "-journal"});
      check_returned_pack(
          service.snapshot(), Study(checked, Access::write),
          [&](const Pupil& pupil) { return actor.has_class(pupil.school, pupil.class_name); });
    }
    return Merge{{pack.filename()}, scratch.path()}.run(service);
  }
};

LUDUS_VIEW_FORM(Download, file, notes)
LUDUS_FORM(FetchExport, format)
LUDUS_EMPTY_FORM(FetchBlindScores)
LUDUS_FORM(FetchFile, what)
LUDUS_FORM(FetchPack, group, is_whole_school)
LUDUS_VIEW_FORM(FetchPack::Result, file, covers, packed)
LUDUS_FORM(ReturnPack, files)

std::vector<ActionRoute> transfer_routes() {
  return routes_of<FetchExport, FetchBlindScores, FetchFile, FetchPack, ReturnPack>();
}

}  // namespace ludus::staff
