#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/staff/send.h"

namespace ludus::cli {
namespace {

void run_reassign(const Call& call) {
  const auto [from, to, conditions_differ] = staff::send(
      call.text("STUDY"),
      staff::Reassign{call.text("VISIT"), call.text("from"), call.text("to"), call.has("swap")});
  call.out << fmt::format("What was done in {} with {}'s card now belongs to {}{}.\n",
                          call.text("VISIT"), from, to,
                          call.has("swap") ? ", and the other way round" : "");
  if (!conditions_differ) return;
  call.note(
      {"Their conditions differ. Each stays as assigned, and sittings.csv gives the condition that "
       "was run."});
}

}  // namespace

Command reassign_command() {
  return {"reassign",
          "Correct a sitting that was done with the wrong card",
          {"STUDY", "VISIT"},
          {{"from", "PUPIL", "whose card was used", true},
           {"to", "PUPIL", "who really did it", true},
           {"swap", "", "each used the other's card"}},
          run_reassign};
}

}  // namespace ludus::cli
