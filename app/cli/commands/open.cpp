// `ludus open` and `ludus close`.

#include "app/cli/command.h"
#include "app/cli/outcomes.h"
#include "app/staff/send.h"

namespace ludus::cli {
namespace {

staff::ForWhom whom_in(const Call& call) {
  if (call.has("pupil") && call.has("class"))
    throw UsageError("give --class or --pupil, not both.");
  if (call.has("pupil") && call.has("school"))
    throw UsageError("give --school or --pupil, not both.");
  if (call.has("school") && call.text("school").empty() && !call.has("class"))
    throw UsageError("--school is empty.");
  if (call.has("pupil") && call.text("pupil").empty()) throw UsageError("--pupil is empty.");
  return {{call.text("school"), call.text("class")}, call.text("pupil")};
}

void run_open(const Call& call) {
  const staff::OpenVisit action{call.text("VISIT"), whom_in(call)};
  call.out << in_words(action, staff::send(call.text("STUDY"), action));
}

void run_close(const Call& call) {
  const staff::CloseVisit action{call.text("VISIT"), whom_in(call)};
  call.out << in_words(action, staff::send(call.text("STUDY"), action));
}

std::vector<Flag> audience_flags(const std::string& pupil_help) {
  return {{"class", "NAME", "only for this class"},
          {"school", "NAME", "only for this school; or that class's school, if names repeat"},
          {"pupil", "PUPIL", pupil_help}};
}

}  // namespace

Command open_command() {
  return {"open",
          "Open a visit, and list any missing permissions",
          {"STUDY", "VISIT"},
          audience_flags("only for this pupil, to catch up"),
          run_open};
}

Command close_command() {
  return {"close",
          "Close a visit",
          {"STUDY", "VISIT"},
          audience_flags("only for this pupil, who then skips it"),
          run_close};
}

}  // namespace ludus::cli
