#include <fmt/core.h>

#include "app/cli/command.h"
#include "storage/study/pupils.h"
#include "storage/trial/corrections.h"

namespace ludus::cli {
namespace {

void run_reassign(const Call& call) {
  Study study(call.text("STUDY"), Access::write);
  const std::string from = find_pupil(study, call.text("from"));
  const std::string to = find_pupil(study, call.text("to"));
  reassign_sittings(study, call.text("VISIT"), from, to, call.has("swap"));
  call.out << fmt::format("What was done in {} with {}'s card now belongs to {}{}.\n",
                          call.text("VISIT"), from, to,
                          call.has("swap") ? ", and the other way round" : "");
  if (pupil_with_id(study, from).condition == pupil_with_id(study, to).condition) return;
  call.note(
      {"Their conditions differ. Each stays as assigned, and sittings.csv gives the condition that "
       "was run."});
}

}  // namespace

Command reassign_command() {
  return {"reassign",
          "Mend a sitting that was done with the wrong card",
          {"STUDY", "VISIT"},
          {{"from", "PUPIL", "whose card was used", true},
           {"to", "PUPIL", "who really did it", true},
           {"swap", "", "each used the other's card"}},
          run_reassign};
}

}  // namespace ludus::cli
