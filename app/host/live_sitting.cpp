#include "app/host/live_sitting.h"

#include <algorithm>

#include "analysis/coach/coach.h"
#include "app/host/background_judge.h"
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

bool is_pupils_move(const Event& event) { return event.kind == EventKind::move && event.acted_ms; }

int games_finished_in(const Sitting& sitting) {
  if (sitting.phase() == Phase::finished) return LiveSitting::all_games;
  const Play* play = sitting.state().play();
  return sitting.state().play_number() - (play != nullptr && !play->over() ? 1 : 0);
}

Conductor::Setup setup_for(SharedStudy& shared, const Study& study, const Protocol& protocol,
                           const Visit& visit, const Run& run, const Party& party,
                           const Device& device) {
  const Pupil& first = party.pupils.front();
  const auto strategy_list = [&shared](const std::string& game) {
    return shared.use([&](Study& locked) { return locked.strategy_list(game); });
  };
  Conductor::Setup setup{sitting_seed(study.seed(), first.id, visit),
                         run.id,
                         make_coach(strategy_list, protocol.strategies),
                         &protocol,
                         first.condition,
                         {}};
  if (const std::optional<PairedStep>& paired = party.paired) {
    // Or a pupil would meet the same dice and secrets with each new partner.
    setup.seed = mix(setup.seed, run.sitting);
    setup.only_step = paired->step;
    setup.games_played = paired->games_played;
  } else {
    setup.directions = directions_for(study, party, device.is_served());
    setup.meets_partners = device.partners != nullptr && visit.partners && party.pupils.size() == 1;
  }
  for (const Pupil& pupil : party.pupils)
    setup.seats.push_back({party.names[setup.seats.size()], pupil.turn.value_or(0)});
  return setup;
}

}  // namespace

LiveSitting::LiveSitting(SharedStudy& shared, const Party& party, const Device& device)
    : shared_(shared), is_resumed_(party.resumed.has_value()) {
  const std::optional<PairedStep>& paired = party.paired;
  SittingRecord sitting;
  const Visit* visit = nullptr;
  Conductor::Setup setup = shared_.use([&](Study& study) {
    sitting = party.resumed.value_or(
        SittingRecord{{fresh_id(), paired ? Origin::paired : Origin::live, party.visit->id,
                       paired ? paired->protocol_version : study.protocol_version()}});
    run_ = {fresh_id(), sitting.id, sitting.last, device.kind};
    // A sitting keeps to the version of the protocol that it began under.
    const Protocol& protocol = study.protocol_in(device.language, sitting.protocol_version);
    visit = protocol.find_visit(sitting.visit);
    Conductor::Setup made = setup_for(shared_, study, protocol, *visit, run_, party, device);
    const std::string shown = protocol.phrases.language().code();
    if (shown != study.protocol_in("", sitting.protocol_version).phrases.language().code())
      made.chosen_language = shown;
    return made;
  });
  header_ = sitting;
  header_.pupils = party.ids();
  earlier_events_ = sitting.events.size();
  conductor_.emplace(*visit, std::move(sitting.events), std::move(setup));
  games_finished_ = games_finished_in(conductor_->sitting());
}

bool LiveSitting::begin(const Device& device) {
  const bool is_paired = header_.origin == Origin::paired;
  const auto added = std::span(conductor_->log()).subspan(earlier_events_);
  bool may_begin = false;
  try {
    shared_.commit([&](Study& study) {
      may_begin = device.dismissal == Dismissal::none &&
                  (!is_paired ||
                   are_still_in(study, pupils(), is_resumed_ ? std::optional(id()) : std::nullopt));
      if (!may_begin) return;
      is_recorded_ = std::ranges::all_of(
          pupils(), [&](const std::string& pupil) { return may_record(study, pupil); });
      if (is_resumed_)
        conductor_->restore_draft(draft_at(study, id(), conductor_->sitting().screen_id()));
      if (is_recorded_) {
        if (!is_resumed_) add_sitting(study, header_);
        add_run(study, run_);
        if (!is_paired) keep_token(study, id(), device.token_hash);
      }
      store(study, added);
    });
  } catch (const NotYetSaved&) {
    is_ahead_of_disk_ = true;
    if (may_begin) throw;
  }
  return may_begin;
}

void LiveSitting::take_up(Conductor changed) {
  changed.trim_log();
  conductor_ = std::move(changed);
  games_finished_ = games_finished_in(conductor_->sitting());
}

bool LiveSitting::must_store(std::span<const Event> events) const {
  return is_recorded_ ? !events.empty() : std::ranges::any_of(events, begins_follow_up);
}

// A follow-up stops waiting in the transaction that logs it, so it is neither lost nor repeated.
void LiveSitting::store(Study& study, std::span<const Event> events) const {
  if (is_recorded_) append_events(study, run_, events);
  for (const Event& event : events) {
    if (!begins_follow_up(event)) continue;
    for (const std::string& pupil : pupils()) remove_follow_up(study, pupil, event.step);
  }
}

void LiveSitting::change(const Device& device, const std::function<void(Conductor&)>& action) {
  const std::lock_guard lock(mutex_);
  // After NotYetSaved the same input comes again and changes nothing. It must not be acknowledged
  // until the study is back on the disk, which an empty commit checks.
  if (is_ahead_of_disk_) shared_.commit([](Study&) {});
  is_ahead_of_disk_ = false;
  const WithoutValueStore unrecorded(!is_recorded_);
  Conductor changed = *conductor_;
  action(changed);
  const auto added = std::span(changed.log()).subspan(conductor_->log().size());
  const bool has_new_draft = is_recorded_ && changed.draft() != conductor_->draft();
  // What a dismissed device does is not stored, so a partner must not play on from it.
  bool is_dismissed = device.dismissal != Dismissal::none;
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
    if (!is_dismissed) take_up(std::move(changed));
    is_ahead_of_disk_ = true;
    throw;
  }
  if (is_dismissed) return;
  if (device.judge != nullptr && !added.empty() && is_pupils_move(added.front()))
    device.judge->add(conductor_->sitting().play());
  take_up(std::move(changed));
}

}  // namespace ludus::inline host
