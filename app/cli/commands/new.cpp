#include <fmt/core.h>

#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/language/language.h"
#include "storage/study/study.h"
#include "storage/system/crypto.h"

namespace ludus::cli {
namespace {

void run_new(const Call& call) {
  const std::uint64_t seed = call.seed(secure_random() >> 1);
  std::optional<ProtocolSource> protocol;
  if (call.has("protocol")) protocol = protocol_named(call, call.text("protocol"));
  if (!protocol && call.has("language")) throw UsageError("--language needs --protocol.");
  Study::create(call.text("STUDY"), protocol, seed);
  call.note(in_english(share_warning(call.text("STUDY"))));
  call.messages << fmt::format(
      fmt::runtime(protocol ? "Made {0}. Next: ludus enrol {1} CLASS-LIST\n"
                            : "Made {0}, with no protocol. Next: ludus import games {1} FILE\n"),
      call.text("STUDY"), shell_word(call.text("STUDY")));
}

}  // namespace

Command new_command() {
  return {"new",
          "Make a study",
          {"STUDY"},
          {{"protocol", "NAME-OR-FILE",
            "what pupils will do; without one, the study only takes imports"},
           {"seed", "N", "the seed for dice and the computer's moves (default: random)"},
           language_flag},
          run_new};
}

}  // namespace ludus::cli
