// `ludus invite` and `ludus staff`.

#include <fmt/core.h>

#include <algorithm>

#include "analysis/export/csv.h"
#include "app/cli/command.h"
#include "app/staff/access/account_actions.h"
#include "app/staff/send.h"
#include "engine/core/text.h"
#include "engine/language/language.h"
#include "storage/system/clock.h"

namespace ludus::cli {
namespace {

void run_invite(const Call& call) {
  const auto* role = std::ranges::find(staff_role_names, call.text("role", "teacher"));
  if (role == std::end(staff_role_names))
    throw UsageError("--role takes teacher, analyst or researcher.");
  const auto invited =
      staff::send(call.text("STUDY"),
                  staff::Invite{call.text("NAME"),
                                {static_cast<StaffRole>(role - staff_role_names),
                                 call.text("school"), call.texts("class"), call.has("blind")},
                                call.text("public-url")});
  call.note(in_english(invited.notes));
  call.out << invited.link << '\n';
  call.messages << fmt::format("Send this link to them alone. It works once, within {} days.\n",
                               invited.days);
}

void run_staff(const Call& call) {
  const std::string study = call.text("STUDY");
  if (call.has("revoke") && call.has("record"))
    throw UsageError("give --revoke or --record, not both.");
  if (call.has("revoke")) {
    staff::send(study, staff::Revoke{call.text("revoke")});
    call.out << call.text("revoke") << " is signed out, and cannot sign in again.\n";
  } else if (call.has("record")) {
    call.out << staff::record_csv(staff::send(study, staff::ShowRecord{}));
  } else {
    const std::vector<Account> accounts = staff::send(study, staff::ShowStaff{});
    call.out << csv_line({"name", "role", "school", "classes", "blind", "state", "last_signed_in"},
                         "\n");
    for (const Account& one : accounts) {
      call.out << csv_line(
          {one.name, staff_role_names[static_cast<int>(one.role)], one.school,
           join(one.classes, "; "), one.is_blind, Account::state_names[static_cast<int>(one.state)],
           one.signed_in_ms ? iso_time(*one.signed_in_ms) : ""},
          "\n");
    }
  }
}

}  // namespace

Command invite_command() {
  return {
      "invite",
      "Make a link by which someone joins a hosted study's staff",
      {"STUDY", "NAME"},
      {{"role", "ROLE", "teacher (the default), analyst or researcher"},
       {"school", "NAME", "a teacher's school"},
       {.name = "class", .value_name = "NAME", .help = "only this class of it", .repeats = true},
       {"blind", "", "keep an analyst from the conditions until the plan is frozen"},
       {"public-url", "URL", "the study's address, if it has never been served"}},
      run_invite};
}

Command staff_command() {
  return {"staff",
          "List a hosted study's staff, as CSV",
          {"STUDY"},
          {{"revoke", "NAME", "sign this one out, for good"},
           {"record", "", "list who viewed, changed or exported what"}},
          run_staff};
}

}  // namespace ludus::cli
