#include "app/views/live_results.h"

#include "engine/core/message.h"
#include "storage/system/parallel.h"

namespace ludus::views {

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
      known_[row.pupil.id] = {row.log_stamp, view};
    };
  });
  LiveResults live{.class_label = group.label};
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
