#include "app/cli/command.h"
#include "storage/trial/corrections.h"

namespace ludus::cli {
namespace {

void run_reissue(const Call& call) {
  Study study(call.text("STUDY"), Access::write);
  call.out << reissue_code(study, find_pupil(study, call.text("PUPIL"))) << '\n';
  call.messages << "That is the pupil's new code. The old one no longer works.\n";
}

}  // namespace

Command reissue_command() {
  return {"reissue", "Give a pupil a new sign-in code", {"STUDY", "PUPIL"}, {}, run_reissue};
}

}  // namespace ludus::cli
