#include "app/views/live_results.h"

#include <fmt/core.h>

#include "storage/system/parallel.h"

namespace ludus::views {
namespace {

// A mark changes what a pupil's view may show, though it adds nothing to the pupil's log.
std::string stamp_with_marks(const Study& study, const PupilRow& row) {
  std::string stamp = row.log_stamp;
  for (const WrittenAnswer& answer : written_answers_of(study, row.pupil.id)) {
    const auto [is_unread, is_flagged, is_withheld] = answer.marks;
    stamp += fmt::format(" {:d}{:d}{:d}", is_unread, is_flagged, is_withheld);
  }
  return stamp;
}

}  // namespace

LiveResults ClassAnalyser::analyse_pupils(const ClassRow& group, std::chrono::milliseconds lag) {
  const auto now = std::chrono::steady_clock::now();
  // Or a server that runs for a term would come to hold every class's whole log.
  std::erase_if(known_,
                [&](auto& one) { return now - one.second.wanted > std::chrono::minutes(30); });
  std::vector<const PupilRow*> changed;
  std::map<std::string, std::string> stamps;
  study_.use([&](Study& study) {
    // An amendment may bring strategies of its own, and an exclusion or a rescoring changes results
    // without adding to any pupil's log.
    const Basis basis(study.protocol_version(),
                      study.database().integer("SELECT count(*) FROM cleanings"));
    if (!analyser_ || basis_ != basis) {
      analyser_.emplace(study);
      basis_ = basis;
      known_.clear();
    }
    for (const PupilRow& row : group.pupils) {
      Known& known = known_[row.pupil.id];
      known.wanted = now;
      if (known.view && lag.count() > 0 && now - known.replayed < lag) continue;
      stamps[row.pupil.id] = stamp_with_marks(study, row);
      if (!known.view || known.log_stamp != stamps[row.pupil.id]) changed.push_back(&row);
    }
  });
  parallel_in_order(changed.size(), [&](std::size_t index) -> Conclusion {
    const PupilRow& row = *changed[index];
    PupilAnalysis analysis = study_.use([&](Study&) { return analyser_->read(row.pupil); });
    analyser_->replay(analysis);
    return [this, &row, &stamps,
            view = std::make_shared<const PupilView>(pupil_view(std::move(analysis)))] {
      known_[row.pupil.id] = {stamps.at(row.pupil.id), view};
    };
  });
  LiveResults live;
  for (const PupilRow& row : group.pupils) live.pupils[row.pupil.id] = known_[row.pupil.id].view;
  return live;
}

LiveResults ClassAnalyser::analyse(const ClassRow& group) {
  LiveResults live = analyse_pupils(group);
  std::vector<const PupilResults*> pupils;
  People people;
  for (const PupilRow& row : group.pupils) {
    pupils.push_back(live.pupils.at(row.pupil.id)->analysis.get());
    people[row.pupil.id].name = row.name;
  }
  live.results = class_results(study_.protocol(), pupils, people);
  return live;
}

}  // namespace ludus::views
