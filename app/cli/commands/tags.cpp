#include <fmt/core.h>

#include "analysis/tags/reflections.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/core/error.h"
#include "engine/language/language.h"
#include "storage/system/output.h"

namespace ludus::cli {
namespace {

void run_tags(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  // The sheet there may hold hours of a coder's work.
  if (std::filesystem::exists(call.text("out")))
    fail("{} already exists. Choose another name.", call.text("out"));
  const StudyResults results(study, call.has("simulated"));
  StagedFile sheet(call.text("out"), Readers::anyone);
  sheet.write(tagging_sheet(results));
  sheet.publish();
  call.note(in_english(results.coverage_of_texts()));
  call.out << fmt::format(
      "Wrote {}. Fill in its strategy column, then run:\n  ludus import tags {} {} --coder NAME\n",
      call.text("out"), shell_word(call.text("STUDY")), shell_word(call.text("out")));
}

}  // namespace

Command tags_command() {
  return {"tags",
          "Write a sheet on which a coder tags each reflection with a strategy",
          {"STUDY"},
          {{"out", "FILE", "the CSV file to write", true}, simulated_flag},
          run_tags};
}

}  // namespace ludus::cli
