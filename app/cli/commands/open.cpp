// `ludus open` and `ludus close`.

#include <fmt/core.h>

#include "app/cli/command.h"
#include "engine/core/text.h"
#include "storage/study/names_file.h"
#include "storage/trial/consent.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"
#include "storage/trial/gates.h"

namespace ludus::cli {
namespace {

void list_missing_permissions(const Study& study, const std::vector<Pupil>& pupils,
                              std::ostream& out) {
  People people = read_people_if_there(study);
  std::vector<std::string> missing;
  for (const Pupil& pupil : pupils) {
    if (consent_of(study, pupil.id, ConsentKind::permission)) continue;
    // Nobody is to be chased for a form after a no.
    const std::optional<Consent> assent = consent_of(study, pupil.id, ConsentKind::assent);
    if (is_tombstone(pupil.id) || (assent && !assent->given)) continue;
    missing.push_back(
        fmt::format("  {}  {}  {}\n", pupil.id, pupil.class_label(), people[pupil.id].name));
  }
  if (missing.empty()) return;
  out << fmt::format(
      "No permission is recorded for {}:\n{}They can join in, but nothing that they or their "
      "partners do will be kept.\n"
      "Record permissions first with `ludus import consent`.\n",
      counted(std::ssize(missing), "pupil"), join(missing, ""));
}

void set_gate_from(const Call& call, bool is_open) {
  if (call.has("pupil") && call.has("class"))
    throw UsageError("give --class or --pupil, not both.");
  if (call.has("school") && !call.has("class"))
    throw UsageError("--school says which class is meant. Give --class too.");
  Study study(call.text("STUDY"), Access::write);
  const Audience audience{call.text("school"), call.text("class"),
                          call.has("pupil") ? find_pupil(study, call.text("pupil")) : ""};
  const std::vector<Pupil> pupils = set_gate(study, call.text("VISIT"), audience, is_open);
  if (is_open && study.protocol()->consent) list_missing_permissions(study, pupils, call.out);
  call.out << fmt::format("Visit {} is {} for {}.\n", call.text("VISIT"),
                          is_open ? "open" : "closed", counted(std::ssize(pupils), "pupil"));
}

std::vector<Flag> audience_flags(const std::string& pupil_help) {
  return {{"class", "NAME", "only for this class"},
          {"school", "NAME", "that class's school, if names repeat"},
          {"pupil", "PUPIL", pupil_help}};
}

}  // namespace

Command open_command() {
  return {"open",
          "Open a visit, and list any missing permissions",
          {"STUDY", "VISIT"},
          audience_flags("only for this pupil, to catch up"),
          [](const Call& call) { set_gate_from(call, true); }};
}

Command close_command() {
  return {"close",
          "Close a visit",
          {"STUDY", "VISIT"},
          audience_flags("only for this pupil, who then skips it"),
          [](const Call& call) { set_gate_from(call, false); }};
}

}  // namespace ludus::cli
