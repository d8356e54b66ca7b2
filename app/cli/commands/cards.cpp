#include "app/pages/cards.h"

#include <fmt/core.h>

#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/server/limits.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

std::string address_for_cards(std::string given) {
  if (given.empty()) return pages::likely_address("0.0.0.0", server::usual_port);
  constexpr std::size_t longest = 200;
  if ((!given.starts_with("http://") && !given.starts_with("https://")) || given.size() > longest ||
      given.find_first_of("#? ") != std::string::npos)
    fail("--address must be what pupils open, such as http://10.0.0.5:8086, and '{}' is not.",
         given);
  if (given.ends_with('/')) given.pop_back();
  return given;
}

void run_cards(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  std::optional<Language> language;
  if (call.has("language")) language = language_of(call);
  const int count = pages::write_cards(study, call.text("class"), call.text("out"),
                                       address_for_cards(call.text("address")), language);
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
           {"class", "NAME", "only this class; '7B, Hill School' if several schools have one"},
           {"address", "URL",
            "where the QR codes lead; this computer's address now, on port 8086, unless given"},
           {"language", "CODE", "en, sv or a .po file; by default the protocol's"}},
          run_cards};
}

}  // namespace ludus::cli
