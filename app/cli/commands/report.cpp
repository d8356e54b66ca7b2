#include "app/pages/report.h"

#include "app/cli/shared_flags.h"

namespace ludus::cli {
namespace {

void run_report(const Call& call) {
  const std::filesystem::path folder = call.text("out");
  with_own_strategies(call, [&](const Study& study, const OwnStrategies& own) {
    call.note(pages::write_report(
        study, {call.has("simulated"), call.has("names"), own, language_of(call)}, folder));
  });
  call.out << "Open " << (folder / "index.html").string() << " in a browser.\n";
}

}  // namespace

Command report_command() {
  return {"report",
          "Write a report as web pages",
          {"STUDY"},
          {{"out", "DIR", "the folder to write to", true},
           names_flag,
           strategies_flag,
           simulated_flag,
           language_flag},
          run_report};
}

}  // namespace ludus::cli
