#include "app/host/live_sitting.h"

#include <algorithm>
#include <stdexcept>

#include "analysis/probes/adaptive.h"
#include "app/host/attendance.h"
#include "app/host/going_on.h"
#include "storage/study/tokens.h"
#include "storage/trial/consent.h"
#include "storage/trial/directions.h"

namespace ludus::inline host {
namespace {

bool begins_follow_up(const Event& event) {
  return event.kind == EventKind::extra && event.item == follow_up_item;
}

}  // namespace

LiveSitting::LiveSitting(SharedStudy& shared, const Party& party, const Device& device)
    : shared_(shared) {
  shared_.use([&](Study& study) { begin(study, party, device); });
  devices_[&device] = conductor_->sitting().seats();
}

void LiveSitting::begin(Study& study, const Party& party, const Device& device) {
  is_recorded_ = std::ranges::all_of(
      party.pupils, [&](const Pupil& pupil) { return may_record(study, pupil.id); });
  SittingRecord sitting = party.resumed.value_or(
      SittingRecord{{fresh_id(), Origin::live, party.visit->id, study.protocol_version()}});
  run_ = {fresh_id(), sitting.id, sitting.last, device.kind};
  const std::size_t earlier_events = sitting.events.size();

  // A sitting keeps to the version of the protocol that it began under.
  const Protocol& protocol = study.protocol_at(sitting.protocol_version).protocol;
  phrases_ = &protocol.phrases;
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
                         {},
                         directions_for(study, party, !device.token_hash.empty())};
  sitting.pupils.clear();
  for (const Pupil& pupil : party.pupils) {
    setup.seats.push_back({party.names[setup.seats.size()], pupil.turn.value_or(0)});
    sitting.pupils.push_back(pupil.id);
  }
  conductor_.emplace(visit, std::move(sitting.events), std::move(setup));
  pupils_ = sitting.pupils;
  const auto added = std::span(conductor_->log()).subspan(earlier_events);
  if (!must_store(added)) return;

  Transaction transaction(study.database());
  if (is_recorded_) {
    if (!party.resumed) add_sitting(study, sitting);
    add_run(study, run_);
    keep_token(study, sitting.id, device.token_hash);
  }
  store(study, added);
  transaction.commit();
}

bool LiveSitting::must_store(std::span<const Event> events) const {
  return is_recorded_ ? !events.empty() : std::ranges::any_of(events, begins_follow_up);
}

// A follow-up stops waiting in the transaction that logs it, so it is neither lost nor repeated.
void LiveSitting::store(Study& study, std::span<const Event> events) const {
  if (is_recorded_) append_events(study, run_, events);
  for (const Event& event : events) {
    if (!begins_follow_up(event)) continue;
    for (const std::string& pupil : pupils_) remove_follow_up(study, pupil, event.step);
  }
}

StepReached LiveSitting::place() const {
  const std::lock_guard lock(mutex_);
  return conductor_->sitting().place();
}

void LiveSitting::assign(Seats seats, const Device& device) {
  const std::lock_guard lock(mutex_);
  if (seats.empty() || !(seats - conductor_->sitting().seats()).empty())
    throw std::invalid_argument("a device must show seats of its sitting.");
  for (auto& [other, shown] : devices_) shown = shown - seats;
  devices_[&device] = devices_[&device] | seats;
  tell_others(device);
}

void LiveSitting::release(const Device& device) {
  const std::lock_guard lock(mutex_);
  devices_.erase(&device);
}

Screen LiveSitting::screen(const Device& device) const {
  const std::lock_guard lock(mutex_);
  const Seats seats = devices_.at(&device);
  return seats.empty() ? closing_screen(Dismissal::moved, *phrases_) : conductor_->screen(seats);
}

void LiveSitting::tell_others(const Device& device) const {
  for (const auto& [other, seats] : devices_) {
    if (other != &device && other->on_change) other->on_change();
  }
}

void LiveSitting::change(const Device& device,
                         const std::function<void(Conductor&, Seats)>& action) {
  const std::lock_guard lock(mutex_);
  const Seats seats = devices_.at(&device);
  if (seats.empty()) return;
  // After NotYetSaved the same input comes again and changes nothing. It must not be acknowledged
  // until the study is back on the disk, which an empty commit checks.
  if (is_ahead_of_disk_) shared_.commit([](Study&) {});
  is_ahead_of_disk_ = false;
  Conductor changed = *conductor_;
  action(changed, seats);
  const auto added = std::span(changed.log()).subspan(conductor_->log().size());
  const bool has_events = !added.empty();
  // What a dismissed device does is not stored, so a partner must not play on from it.
  bool is_dismissed = device.dismissal != Dismissal::none;
  const auto take_up = [&] {
    if (is_dismissed) return;
    changed.trim_log();
    conductor_ = std::move(changed);
    if (has_events) tell_others(device);
  };
  try {
    if (must_store(added)) {
      shared_.commit([&](Study& study) {
        is_dismissed = device.dismissal != Dismissal::none;
        if (!is_dismissed) store(study, added);
      });
    }
  } catch (const NotYetSaved&) {
    take_up();
    is_ahead_of_disk_ = true;
    throw;
  }
  take_up();
}

}  // namespace ludus::inline host
