#include "app/views/live_results.h"

#include "engine/core/message.h"
#include "storage/system/parallel.h"

namespace ludus::views {

// Reaching a habit is not worth telling the teacher, so only higher levels are.
void ClassAnalyser::note_discovery(const PupilAnalysis& before, const PupilAnalysis& now) {
  for (const StepResult& result : now.steps) {
    const StepResult* earlier = before.find_step(result.step, result.game_id());
    const std::optional<Level> level = result.found.level;
    if (level > Level::habit && (earlier == nullptr || level > earlier->found.level))
      discoveries_[now.pupil.id] = {msg("Found: {level}", uncapitalised(level_name(*level))),
                                    std::chrono::steady_clock::now()};
  }
}

LiveResults ClassAnalyser::analyse(const ClassRow& group) {
  const Protocol* protocol = study_.use([&](Study& study) {
    // An amendment may bring strategies of its own.
    if (!analyser_ || protocol_version_ != study.protocol_version()) {
      analyser_.emplace(study);
      protocol_version_ = study.protocol_version();
      known_.clear();
    }
    return study.protocol();
  });
  std::vector<const PupilRow*> changed;
  for (const PupilRow& row : group.pupils) {
    const Known& known = known_[row.pupil.id];
    if (!known.view || known.log_stamp != row.log_stamp) changed.push_back(&row);
  }
  parallel_in_order(changed.size(), [&](std::size_t index) -> Conclusion {
    const PupilRow& row = *changed[index];
    PupilAnalysis analysis = study_.use([&](Study&) { return analyser_->read(row.pupil); });
    analyser_->replay(analysis);
    return [this, &row, view = std::make_shared<const PupilView>(pupil_view(std::move(analysis)))] {
      Known& known = known_[row.pupil.id];
      if (known.view && row.presence) note_discovery(*known.view->analysis, *view->analysis);
      known = {row.log_stamp, view};
    };
  });
  LiveResults live{.class_label = group.label, .discoveries = discoveries_};
  std::vector<const PupilResults*> pupils;
  People people;
  for (const PupilRow& row : group.pupils) {
    const auto& view = live.pupils[row.pupil.id] = known_[row.pupil.id].view;
    pupils.push_back(view->analysis.get());
    people[row.pupil.id].name = row.name;
  }
  live.results = class_results(protocol, pupils, people);
  return live;
}

}  // namespace ludus::views
