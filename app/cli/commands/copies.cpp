// `ludus pack`, `merge`, `backup`, `restore` and `verify`.

#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/cli/outcomes.h"
#include "app/staff/send.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/language/language.h"
#include "storage/copies/backup.h"
#include "storage/copies/restore.h"
#include "storage/copies/verify.h"

namespace ludus::cli {
namespace {

void run_pack(const Call& call) {
  if (call.text("class").empty() && call.text("school").empty())
    throw UsageError("give --class and --visit, or --school for all of its classes.");
  if (!call.text("class").empty() && call.text("visit").empty())
    throw UsageError("a class's pack needs --visit.");
  const staff::Pack request{
      call.text("FILE"),
      call.text("visit"),
      {call.text("school"), call.text("class")},
      static_cast<int>(call.integer("spares", staff::Pack{}.spares, 0, staff::Pack::most_spares))};
  const Packed packed = staff::send(call.text("STUDY"), request);
  call.out << fmt::format(
      "Wrote {}, with {} and {}.\n", call.text("FILE"), counted(packed.pupils, "pupil"),
      request.visit.empty() ? "every visit" : "visit " + request.visit + " open");
  if (!packed.undated_visits.empty()) {
    call.messages << fmt::format(
        "Warning: with no days in the calendar, these are open from the start: {}. See `ludus "
        "calendar`.\n",
        join_prose(packed.undated_visits));
  }
  for (const Person& spare : packed.spare_cards)
    call.out << fmt::format("  {}  {}\n", spare.name, spare.code);
  call.messages
      << "Copy it to each computer's own disk, and open it with ludus-pupil or the console.\n";
}

void run_merge(const Call& call) {
  const std::vector<std::string> copies = call.texts("OTHER");
  const auto merged = staff::send(call.text("STUDY"), staff::Merge{{copies.begin(), copies.end()}});
  call.note(in_english(merged.warnings));
  call.out << fmt::format("Merged {}: {} and {}.\n", counted(std::ssize(copies), "copy", "copies"),
                          counted(merged.new_sittings, "new sitting"),
                          counted(merged.new_events, "new event"));
  for (const auto& [visit, pupils] : merged.absent) {
    call.out << fmt::format("Still no sitting of {} for {}:\n{}", visit,
                            counted(std::ssize(pupils), "pupil"), listed(pupils));
  }
}

void run_backup(const Call& call) {
  back_up(Study(call.text("STUDY"), Access::read), call.text("FILE"), call.has("names"));
  call.out << fmt::format("Wrote {}, {} the names.\n", call.text("FILE"),
                          call.has("names") ? "with" : "without");
}

void run_restore(const Call& call) {
  const std::vector<std::string> notes =
      in_english(restore(call.text("STUDY"), call.text("BACKUP")));
  call.out << fmt::format("Restored {} from {}.\n", call.text("STUDY"), call.text("BACKUP"));
  call.note(notes);
}

void run_verify(const Call& call) {
  const Verification found = verify(Study(call.text("STUDY"), Access::read));
  for (const std::string& problem : found.problems) call.out << problem << '\n';
  if (!found.problems.empty()) {
    fail("{} has {}. Keep it as it is, and work from a backup.", call.text("STUDY"),
         counted(std::ssize(found.problems), "problem"));
  }
  call.out << fmt::format("{} is sound: {} and {} replay.\n", call.text("STUDY"),
                          counted(found.sittings, "sitting"), counted(found.events, "event"));
}

}  // namespace

Command pack_command() {
  return {"pack",
          "Make a copy for a computer with no network",
          {"STUDY", "FILE"},
          {{"class", "NAME", "the class that will use it"},
           {"visit", "ID", "the visit to open; a school's pack has them all unless this is given"},
           {"school", "NAME", "a whole school; or that class's school, if names repeat"},
           {"spares", "N", "how many spare cards for each class (default 3)"}},
          run_pack};
}

Command merge_command() {
  return {"merge",
          "Bring packs and other copies back into a study",
          {"STUDY", "OTHER..."},
          {},
          run_merge};
}

Command backup_command() {
  return {"backup",
          "Write a whole copy, even during a lesson",
          {"STUDY", "FILE"},
          {{"names", "", "copy the names file too"}},
          run_backup};
}

Command restore_command() {
  return {"restore",
          "Put a backup in a study's place, and keep what it replaces",
          {"STUDY", "BACKUP"},
          {},
          run_restore};
}

Command verify_command() {
  return {"verify",
          "Replay a study, and report anything missing, altered or illegal",
          {"STUDY"},
          {},
          run_verify};
}

}  // namespace ludus::cli
