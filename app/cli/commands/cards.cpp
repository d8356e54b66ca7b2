#include "app/pages/cards.h"

#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

void run_cards(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  const int count = pages::write_cards(study, call.text("class"), call.text("out"));
  call.out << fmt::format("Wrote {} to {}.\n", counted(count, "card"), call.text("out"));
  call.messages << fmt::format("Print them from a browser. Then: ludus serve {} --listen 0.0.0.0\n",
                               shell_word(call.text("STUDY")));
}

}  // namespace

Command cards_command() {
  return {"cards",
          "Write sign-in cards to print",
          {"STUDY"},
          {{"out", "FILE", "an HTML page, or a table if it ends in .csv", true},
           {"class", "NAME", "only this class; '7B, Hill School' if several schools have one"}},
          run_cards};
}

}  // namespace ludus::cli
