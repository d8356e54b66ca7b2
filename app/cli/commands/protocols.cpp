#include <fmt/format.h>

#include <algorithm>

#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/staff/lessons.h"
#include "engine/core/text.h"
#include "storage/study/protocol_source.h"

namespace ludus::cli {
namespace {

void run_protocols(const Call& call) {
  if (call.has("NAME")) {
    call.out << protocol_named(call, call.text("NAME")).text;
    return;
  }
  if (call.has("language")) throw UsageError("--language needs the NAME of a protocol.");
  std::vector<std::vector<std::string>> rows;
  for (const staff::Offer& offer : staff::offers()) {
    // The gallery makes a course's lesson to order, so it has no protocol.
    if (offer.is_course) continue;
    const std::string& name = offer.ready ? offer.ready->protocol : offer.protocol;
    rows.push_back(
        {name, fmt::format("{} Ages {} to {}, {}about {} minutes{}. {}.",
                           ProtocolSource::load(name).parse().summary, offer.from_age, offer.to_age,
                           offer.lessons > 1 ? counted(offer.lessons, "lesson") + " of " : "",
                           offer.ready ? offer.ready->minutes : offer.minutes,
                           offer.lessons > 1 ? " at most" : "", fmt::join(offer.topics, ", "))});
  }
  std::ranges::sort(rows);
  call.out << aligned(rows);
}

}  // namespace

Command protocols_command() {
  return {"protocols",
          "List the shipped protocols, or print one to copy and change",
          {"[NAME]"},
          {language_flag},
          run_protocols};
}

}  // namespace ludus::cli
