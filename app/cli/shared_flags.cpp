#include "app/cli/shared_flags.h"

#include <fmt/core.h>

#include "analysis/results/pupil_analysis.h"
#include "app/staff/send.h"
#include "protocols/library.h"
#include "storage/study/own_strategies.h"

namespace ludus::cli {

Language language_of(const Call& call) {
  const std::string name = call.text("language", "en");
  return name.ends_with(".po") ? Language::from_po(read_protocol_text(name), name)
                               : Language::shipped(name);
}

ProtocolSource protocol_named(const Call& call, const std::string& name) {
  ProtocolSource source = ProtocolSource::load(name);
  if (!call.has("language")) return source;
  const ShippedProtocol* shipped = find_shipped_protocol(name);
  if (shipped == nullptr) {
    throw UsageError(
        "--language translates shipped protocols. In a file of your own, put a line such as "
        "language = \"sv\" at the top.");
  }
  return ProtocolSource::shipped(*shipped, language_of(call));
}

void with_own_strategies(const Call& call,
                         const std::function<void(const Study&, const OwnStrategies&)>& work) {
  staff::KeepStrategies file;
  OwnStrategies own;
  {
    const Study study(call.text("STUDY"), Access::read);
    own = own_strategies_of(study);
    if (call.has("strategies")) {
      file = staff::KeepStrategies::load(call.text("strategies"));
      file.add_to(own);
    }
    work(study, own);
    std::erase_if(
        own, [&](const OwnStrategy& one) { return keeps_own_strategy(study.database(), one); });
  }
  if (own.empty() || !call.has("strategies")) return;
  // Results may be wanted of a study that cannot be written to.
  try {
    staff::send(call.text("STUDY"), file);
  } catch (const Error& error) {
    call.note(
        {fmt::format("Warning: the study has not kept the definitions in {}, so keep that "
                     "file. {}",
                     call.text("strategies"), error.what())});
  }
}

}  // namespace ludus::cli
