#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/staff/send.h"

namespace ludus::cli {
namespace {

void run_amend(const Call& call) {
  const auto done =
      staff::send(call.text("STUDY"), staff::Amend{ProtocolSource::load(call.text("PROTOCOL"))});
  call.out << (done.is_new
                   ? fmt::format("Recorded version {}. Sittings already begun keep their own.\n",
                                 done.version)
                   : fmt::format("That is version {} already, so nothing changed.\n",
                                 done.version));
}

}  // namespace

Command amend_command() {
  return {"amend",
          "Record a new version of the protocol, keeping pupils and codes",
          {"STUDY", "PROTOCOL"},
          {},
          run_amend};
}

}  // namespace ludus::cli
