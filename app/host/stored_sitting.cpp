#include "app/host/stored_sitting.h"

#include <algorithm>

#include "analysis/probes/adaptive.h"
#include "storage/study/tokens.h"
#include "storage/trial/consent.h"

namespace ludus {

StoredSitting::StoredSitting(SharedStudy& shared, const Party& party, const Device& device)
    : shared_(shared), device_(device) {
  shared_.use([&](Study& study) { begin(study, party); });
}

void StoredSitting::begin(Study& study, const Party& party) {
  is_recorded_ = std::ranges::all_of(
      party.pupils, [&](const Pupil& pupil) { return may_record(study, pupil.id); });
  SittingRecord sitting = party.resumed.value_or(
      SittingRecord{{fresh_id(), Origin::live, party.visit->id, study.protocol_version()}});
  run_ = {fresh_id(), sitting.id, sitting.last, device_.kind};
  const std::size_t earlier_events = sitting.events.size();

  // A sitting keeps to the version of the protocol that it began under.
  const Protocol& protocol = study.protocol_at(sitting.protocol_version).protocol;
  const Visit& visit = *protocol.find_visit(sitting.visit);
  const Pupil& first = party.pupils.front();
  const auto strategy_list = [&shared = shared_](const std::string& game) {
    return shared.use([&](Study& locked) { return locked.strategy_list(game); });
  };
  Conductor::Setup setup{sitting_seed(study.seed(), first.id, visit),
                         run_.id,
                         adaptive_probes(strategy_list, protocol.strategies),
                         &protocol,
                         first.condition,
                         {}};
  sitting.pupils.clear();
  for (const Pupil& pupil : party.pupils) {
    setup.seats.push_back({party.names[setup.seats.size()], pupil.turn.value_or(0)});
    sitting.pupils.push_back(pupil.id);
  }
  conductor_.emplace(visit, std::move(sitting.events), std::move(setup));
  if (!is_recorded_) return;

  Transaction transaction(study.database());
  if (!party.resumed) add_sitting(study, sitting);
  add_run(study, run_);
  append_events(study, run_, std::span(conductor_->log()).subspan(earlier_events));
  keep_token(study, sitting.id, device_.token_hash);
  transaction.commit();
}

void StoredSitting::change(const std::function<void(Conductor&)>& action) {
  // The same input comes again, changes nothing, and so would be acknowledged.
  if (is_ahead_of_disk_) shared_.commit([](Study&) {});
  is_ahead_of_disk_ = false;
  Conductor changed = *conductor_;
  action(changed);
  const auto added = std::span(changed.log()).subspan(conductor_->log().size());
  const auto take_up = [&] {
    changed.trim_log();
    conductor_ = std::move(changed);
  };
  try {
    if (is_recorded_ && !added.empty()) {
      shared_.commit([&](Study& study) {
        if (device_.dismissal == Dismissal::none) append_events(study, run_, added);
      });
    }
  } catch (const NotYetSaved&) {
    take_up();
    is_ahead_of_disk_ = true;
    throw;
  }
  take_up();
}

}  // namespace ludus
