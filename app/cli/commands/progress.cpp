// `ludus calendar` and `ludus progress`.

#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/staff/send.h"
#include "app/staff/trial/trial_actions.h"
#include "engine/core/text.h"
#include "storage/system/clock.h"

namespace ludus::cli {
namespace {

void run_calendar(const Call& call) {
  if (call.has("clear") == !call.text("from").empty()) throw UsageError("give --from, or --clear.");
  if (call.text("school").empty() && call.text("class").empty())
    throw UsageError("give --school or --class.");
  const staff::SetDays action{
      call.text("VISIT"),
      {call.text("school"), call.text("class")},
      {call.text("from"), call.text("to"),
       static_cast<int>(call.integer("catch-up", 0, 0, most_catch_up_days)), call.text("zone")}};
  const VisitDays days = staff::send(call.text("STUDY"), action);
  if (days.first_day.empty()) {
    call.out << fmt::format("Visit {} has no days of its own for {}.\n", action.visit,
                            action.group.label());
    return;
  }
  call.out << fmt::format("Visit {} is open for {} from {} to {} ({}), and then {} to catch up.\n",
                          action.visit, action.group.label(), days.first_day, days.last_day,
                          days.zone, counted(days.catch_up_days, "day"));
}

void run_progress(const Call& call) {
  const views::Progress progress =
      views::progress_of(Study(call.text("STUDY"), Access::read), wall_clock_ms());
  if (progress.is_simulated) call.messages << "These pupils are simulated.\n";
  call.out << staff::progress_csv(progress);
}

}  // namespace

Command calendar_command() {
  return {"calendar",
          "Have a visit open and close by date",
          {"STUDY", "VISIT"},
          {{"school", "NAME", "for this school; or that class's school, if names repeat"},
           {"class", "NAME", "for this class"},
           {"from", "DATE", "its first day, as 2027-03-01"},
           {"to", "DATE", "its last day, if that is another"},
           {"catch-up", "N", "how many more days it stays open (default 0)"},
           {"zone", "ZONE", "such as Europe/Stockholm; needed once for each school"},
           {"clear", "", "take its days away"}},
          run_calendar};
}

Command progress_command() {
  return {"progress",
          "Count who has done each visit, class by class, as CSV",
          {"STUDY"},
          {},
          run_progress};
}

}  // namespace ludus::cli
