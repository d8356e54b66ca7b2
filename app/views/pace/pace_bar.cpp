#include "app/views/pace/pace_bar.h"

#include <algorithm>

namespace ludus::views {
namespace {

// A step with no title of its own has the lesson's, which would not tell it from the others.
Message title_in_bar(const Protocol& protocol, const Step& step) {
  if (step.game() != nullptr)
    return step.facts().plays > 0 ? step.title : msg("{game}: set positions", step.title);
  if (step.title != protocol.pupil_title) return step.title;
  if (step.facts().is_test) return msg("Test");
  return step.facts().measures ? msg("Questions") : msg("Reading");
}

}  // namespace

PaceBar pace_bar(const Protocol& protocol, const Visit& visit, const ClassRow& group,
                 const Pace& pace) {
  PaceBar bar{.held_before = pace.held_before, .brought_to = pace.brought_to};
  for (const Step& step : visit.steps) bar.steps.push_back({step.id, title_in_bar(protocol, step)});
  for (const PupilRow& row : group.pupils) {
    if (!row.is_at_work() || row.presence->visit != visit.id || !row.presence->place) continue;
    const StepReached& place = *row.presence->place;
    const auto stop = std::ranges::find(bar.steps, place.step, &PaceBar::Stop::id);
    if (stop != bar.steps.end())
      ++(place.is_held || !place.extra.empty() ? stop->waiting : stop->working);
  }
  return bar;
}

}  // namespace ludus::views
