#include "app/cli/command.h"
#include "app/staff/send.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

void run_allocate(const Call& call) {
  const auto done = staff::send(call.text("STUDY"), staff::Allocate{});
  if (!done.has_conditions) {
    call.out << "The protocol has no conditions, so everyone does the same.\n";
  } else {
    call.out << "Allocated " << counted(done.allocated, "more pupil") << ".\n"
             << join(done.summary, "\n") << '\n';
  }
}

}  // namespace

Command allocate_command() {
  return {"allocate", "Give a condition to each pupil who has none", {"STUDY"}, {}, run_allocate};
}

}  // namespace ludus::cli
