#include "app/cli/command.h"
#include "app/staff/send.h"

namespace ludus::cli {
namespace {

void run_reissue(const Call& call) {
  call.out << staff::send(call.text("STUDY"), staff::Reissue{call.text("PUPIL")}).code << '\n';
  call.messages << "That is the pupil's new code. The old one no longer works.\n";
}

}  // namespace

Command reissue_command() {
  return {"reissue", "Give a pupil a new sign-in code", {"STUDY", "PUPIL"}, {}, run_reissue};
}

}  // namespace ludus::cli
