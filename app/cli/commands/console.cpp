#include "app/cli/command.h"
#include "app/console/launch.h"
#include "storage/study/protocol_source.h"

namespace ludus::cli {
namespace {

void run_console(const Call& call) {
  console::Launch launch{console::usual_settings(), call.text("STUDY"), !call.has("no-browser")};
  launch.settings.port = static_cast<int>(call.integer("port", 0, 0, 65535));
  staff::Address& pupils = launch.settings.address;
  pupils.host = call.text("listen", pupils.host);
  pupils.port = static_cast<int>(call.integer("pupils-port", pupils.port, 0, 65535));
  pupils.is_port_fixed = call.has("pupils-port");
  if (call.has("catalogue")) {
    const std::string file = call.text("catalogue");
    launch.settings.language = Language::from_po(read_protocol_text(file), file);
  }
  console::run(launch, call.out, call.messages);
}

}  // namespace

Command console_command() {
  return {
      "console",
      "Open the teacher's console in a browser",
      {"[STUDY]"},
      {{"port", "N", "the console's own; by default, or with 0, any free one"},
       {"listen", "ADDRESS", "where pupils reach a lesson (default 0.0.0.0, the whole network)"},
       {"pupils-port", "N", "their port (default 8086, or the next that is free)"},
       {"no-browser", "", "only print the address"},
       {"catalogue", "FILE", "a translation's .po file, for the console and new classes"}},
      run_console};
}

}  // namespace ludus::cli
