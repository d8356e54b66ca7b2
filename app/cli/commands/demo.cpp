#include <fmt/core.h>

#include "analysis/export/export.h"
#include "analysis/simulate/simulate_class.h"
#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "app/pages/report.h"
#include "engine/core/error.h"
#include "storage/import/enrol.h"
#include "storage/study/pupils.h"
#include "storage/system/output.h"

namespace ludus::cli {
namespace {

namespace fs = std::filesystem;

constexpr int class_size = 30;

// A second run replaces a demo study, but nothing that a person has played or been enrolled in.
void clear_earlier_demo(const fs::path& file) {
  if (!fs::exists(file)) return;
  const Study earlier(file, Access::write);
  if (count_pupils(earlier, false) > 0 || count_pupils(earlier, true) == 0) {
    fail("{} is not just a demo, so it is kept. Give another folder with --out.", file.string());
  }
  fs::remove(file);
}

// A real pupil's results would hide the simulated ones, so the study to play in is a second file.
std::string try_it_code(const fs::path& file, const ProtocolSource& protocol) {
  if (!fs::exists(file)) Study::create(file, protocol, 1);
  Study study(file, Access::write);
  const std::string name = fmt::format("Guest {}", count_pupils(study, false) + 1);
  return enrol(study, {{.name = name, .class_name = "guests"}}).added.at(0).code;
}

void run_demo(const Call& call) {
  const fs::path folder = call.text("out", "demo");
  const fs::path file = folder / "study.ludus";
  const ProtocolSource protocol = ProtocolSource::load("century");
  StagedFolder(folder).publish();
  clear_earlier_demo(file);
  Study::create(file, protocol, 1);
  Study study(file, Access::write);
  simulate_class(study, {.pupils = class_size, .seed = 1});
  pages::write_report(study, {}, folder / "report");
  export_study(study, folder / "export");

  const fs::path try_it = folder / "try-it.ludus";
  call.out << fmt::format(
      "{} simulated pupils have been through the lesson '{}'.\n\n"
      "  The study   {}\n  The report  {}\n  The export  {}\n\n"
      "To play the lesson yourself, run this, open the address that it prints, and sign in with "
      "{}:\n\n  ludus serve {}\n\n"
      "Then see what your moves show:\n\n  ludus analyse {}\n",
      class_size, protocol.name, file.string(), (folder / "report" / "index.html").string(),
      (folder / "export").string(), try_it_code(try_it, protocol), shell_word(try_it.string()),
      shell_word(try_it.string()));
}

}  // namespace

Command demo_command() {
  return {"demo",
          "Simulate a class, and write its study, report and export",
          {},
          {{"out", "DIR", "the folder to write to (default: demo)"}},
          run_demo};
}

}  // namespace ludus::cli
