#include "app/host/live_sitting.h"

#include <algorithm>

#include "analysis/coach/coach.h"
#include "app/host/going_on.h"
#include "storage/study/drafts.h"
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
}

void LiveSitting::begin(Study& study, const Party& party, const Device& device) {
  is_recorded_ = std::ranges::all_of(
      party.pupils, [&](const Pupil& pupil) { return may_record(study, pupil.id); });
  const std::optional<PairedStep>& paired = party.paired;
  SittingRecord sitting = party.resumed.value_or(
      SittingRecord{{fresh_id(), paired ? Origin::paired : Origin::live, party.visit->id,
                     paired ? paired->protocol_version : study.protocol_version()}});
  protocol_version_ = sitting.protocol_version;
  run_ = {fresh_id(), sitting.id, sitting.last, device.kind};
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
                         make_coach(strategy_list, protocol.strategies),
                         &protocol,
                         first.condition,
                         {}};
  if (paired) {
    // Or a pupil would meet the same dice and secrets with each new partner.
    setup.seed = mix(setup.seed, sitting.id);
    setup.only_step = paired->step;
    setup.games_played = paired->games_played;
  } else {
    setup.directions = directions_for(study, party, !device.token_hash.empty());
    setup.meets_partners = device.partners != nullptr && visit.partners && party.pupils.size() == 1;
  }
  sitting.pupils.clear();
  for (const Pupil& pupil : party.pupils) {
    setup.seats.push_back({party.names[setup.seats.size()], pupil.turn.value_or(0)});
    sitting.pupils.push_back(pupil.id);
  }
  conductor_.emplace(visit, std::move(sitting.events), std::move(setup));
  if (party.resumed)
    conductor_->restore_draft(draft_at(study, sitting.id, conductor_->sitting().screen_id()));
  pupils_ = sitting.pupils;
  const auto added = std::span(conductor_->log()).subspan(earlier_events);
  if (!must_store(added)) return;

  Transaction transaction(study.database());
  if (is_recorded_) {
    if (!party.resumed) add_sitting(study, sitting);
    add_run(study, run_);
    if (!paired) keep_token(study, sitting.id, device.token_hash);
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

void LiveSitting::change(const Device& device, const std::function<void(Conductor&)>& action) {
  const std::lock_guard lock(mutex_);
  // After NotYetSaved the same input comes again and changes nothing. It must not be acknowledged
  // until the study is back on the disk, which an empty commit checks.
  if (is_ahead_of_disk_) shared_.commit([](Study&) {});
  is_ahead_of_disk_ = false;
  Conductor changed = *conductor_;
  action(changed);
  const auto added = std::span(changed.log()).subspan(conductor_->log().size());
  const bool has_new_draft = is_recorded_ && changed.draft() != conductor_->draft();
  // What a dismissed device does is not stored, so a partner must not play on from it.
  bool is_dismissed = device.dismissal != Dismissal::none;
  const auto take_up = [&] {
    if (is_dismissed) return;
    changed.trim_log();
    conductor_ = std::move(changed);
  };
  try {
    if (must_store(added) || has_new_draft) {
      shared_.commit([&](Study& study) {
        is_dismissed = device.dismissal != Dismissal::none;
        if (is_dismissed) return;
        store(study, added);
        if (has_new_draft) keep_draft(study, id(), changed.sitting().screen_id(), changed.draft());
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
