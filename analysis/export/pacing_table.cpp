#include "analysis/export/pacing_table.h"

#include "analysis/export/columns.h"
#include "analysis/results/pupil_analysis.h"
#include "storage/system/clock.h"

namespace ludus::inline analysis {
namespace {

bool departs_from_protocol(const Event& event) {
  return event.kind == EventKind::extra || event.kind == EventKind::hold ||
         (event.kind == EventKind::step_end && !event.item.empty());
}

}  // namespace

AddPupil open_pacing_table(TableSet& set) {
  using namespace columns;
  OutputTable& table = set.open(
      "pacing", "a pupil who was held, moved on, or given a step outside the protocol, in order",
      {pupil,
       sitting,
       visit,
       step,
       {"what",
        string,
        "Held and released come before the step. A teacher ended a moved-on step early, and a "
        "skipped one before the pupil did anything in it. A teacher gives a follow-up, and a pupil "
        "who has finished chooses an extension.",
        "",
        {"held", "released", "moved-on", "skipped", "follow-up", "extension"}},
       {"settings", string, "Of a follow-up or an extension, as a protocol would give them."},
       {"time", datetime, "When, in UTC."},
       columns::counted});
  return [&table](const PupilAnalysis& one) {
    for (const SittingRecord& record : one.sittings) {
      for (const Event& event : record.events) {
        if (!departs_from_protocol(event)) continue;
        table.add({one.pupil.id, id_text('s', record.id), event.visit, event.step, event.item,
                   event.value, event.wall_ms ? Cell(iso_time(*event.wall_ms)) : Cell(),
                   record.counted});
      }
    }
  };
}

}  // namespace ludus::inline analysis
