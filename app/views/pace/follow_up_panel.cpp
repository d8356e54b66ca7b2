#include "app/views/pace/follow_up_panel.h"

#include <algorithm>

namespace ludus::views {

void FollowUpPanel::offer(const std::string& pupil, const std::vector<FollowUp>& follow_ups) {
  for (const FollowUp& one : follow_ups) {
    auto choice = std::ranges::find(choices, one.extra, &Choice::extra);
    if (choice == choices.end()) choice = choices.insert(choice, {one.extra, one.label});
    choice->is_advised |= one.is_advised;
    choice->pupils.push_back(pupil);
  }
  std::ranges::stable_partition(choices, &Choice::is_advised);
}

void FollowUpPanel::note_given(const PupilRow& row, const PupilResults& results,
                               const WaitingFollowUps& waiting, std::string_view after) {
  const auto entry = [&](const std::string& id, const Message& title) -> Given& {
    const auto found = std::ranges::find(given, id, &Given::id);
    return found != given.end() ? *found : given.emplace_back(Given{id, title});
  };
  const std::string& pupil = row.pupil.id;
  const std::string now = row.is_at_work() && row.presence->place ? row.presence->place->extra : "";
  for (const StepResult& result : results.steps) {
    if (result.extra != nullptr && result.step != now && step_followed(result.step) == after)
      entry(result.step, result.extra->title).begun_earlier.push_back(pupil);
  }
  if (!now.empty()) entry(now, row.presence->place->extra_title).under_way.push_back(pupil);
  if (!waiting.contains(pupil)) return;
  for (const Extra& extra : waiting.at(pupil))
    entry(extra.id, step_of(extra).title).waiting.push_back(pupil);
}

}  // namespace ludus::views
