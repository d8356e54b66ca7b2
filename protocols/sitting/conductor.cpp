#include "protocols/sitting/conductor.h"

#include <algorithm>
#include <stdexcept>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "protocols/model/plan.h"

namespace ludus::inline protocols {

std::uint64_t sitting_seed(std::uint64_t study_seed, std::string_view pupil, const Visit& visit) {
  return mix(mix(study_seed, hash_text(pupil)), hash_text(visit.id));
}

Conductor::Conductor(const Visit& visit, std::vector<Event> earlier, Setup setup)
    : sitting_(visit, static_cast<int>(setup.seats.size())),
      log_(std::move(earlier)),
      setup_(std::move(setup)) {
  for (const Seat& seat : setup_.seats) names_.push_back(seat.name);
  for (const Event& past : log_) apply(past);
  record({.kind = EventKind::sign_in,
          .visit = visit.id,
          .seat = sitting_.seats().only(),
          .value = setup_.chosen_language});
  if (!sitting_.awaited().empty()) record_in_step(sitting_.state().events_on_resuming());
  settle();
}

const Protocol& Conductor::protocol() const {
  static const Protocol plain;
  return setup_.protocol == nullptr ? plain : *setup_.protocol;
}

Viewer Conductor::viewer_at(Seats seats, const Wording* own) const {
  if (!seats.overlaps(sitting_.seats()))
    throw std::invalid_argument("a device must show a seat of its sitting.");
  if (own != nullptr) return {seats & sitting_.seats(), own->phrases, own->names, draft_};
  return {seats & sitting_.seats(), protocol().phrases, names_, draft_};
}

StepContext Conductor::context() const {
  return {sitting_.visit(),     sitting_.step(),      setup_, protocol().design,
          sitting_.condition(), sitting_.screen_id(), log_};
}

Screen Conductor::screen(Seats shown, const Wording* own) const {
  const Viewer viewer = viewer_at(shown, own);
  Screen screen = screen_for(viewer);
  if (news_) screen.news = viewer.phrases(*news_);
  return screen;
}

Screen Conductor::screen_for(const Viewer& viewer) const {
  if (sitting_.phase() == Phase::finished) {
    return {.id = sitting_.screen_id(),
            .kind = Screen::Kind::finished,
            .title = viewer.phrases(Phrase::finished_title),
            .share_done = 1,
            .paragraphs = {viewer.phrases(Phrase::finished)}};
  }
  if (sitting_.phase() == Phase::held) {
    return {.id = sitting_.screen_id(),
            .title = viewer.phrases(Phrase::held_title),
            .share_done = sitting_.share_done(),
            .paragraphs = {viewer.phrases(Phrase::held)}};
  }
  const StepState& state = sitting_.state();
  Screen screen{.id = sitting_.screen_id(),
                .title = viewer.phrases.from_game(sitting_.step().title),
                .share_done = sitting_.share_done(),
                .wait_ms = sitting_.wait_ms()};
  if (needs_partner()) return screen;
  if (state.turn().overlaps(viewer.seats)) {
    state.show(viewer, screen);
  } else {
    state.show_waiting(viewer, screen);
  }
  if (const Seats awaited = sitting_.awaited(); !awaited.overlaps(viewer.seats)) {
    screen.waiting_for = viewer.phrases(Phrase::thinking, {viewer.names.at(awaited.lowest() - 1)});
    if (screen.paragraphs.empty()) screen.paragraphs = {screen.waiting_for};
    return screen;
  }
  for (const auto& [id, label, question] : state.buttons(viewer.seats)) {
    if (id == button::time_up) continue;
    screen.buttons.push_back({std::string(id), viewer.phrases(label), id == button::next,
                              question ? viewer.phrases(*question) : ""});
  }
  return screen;
}

Reaction Conductor::reaction_to(const Input& input, const Viewer& viewer) const {
  if (sitting_.phase() == Phase::finished || sitting_.phase() == Phase::held || needs_partner())
    viewer.refuse(Phrase::not_now);
  const StepState& state = sitting_.state();
  if (!state.turn().overlaps(viewer.seats)) viewer.refuse(Phrase::not_now);
  const bool is_button = input.kind == Input::Kind::button;
  if (is_button &&
      std::ranges::count(state.buttons(viewer.seats), input.value, &OfferedButton::id) == 0)
    viewer.refuse(Phrase::not_now);

  // A quick reader must not take the page away from a slow one at another device.
  const Phase phase = state.phase(viewer.seats);
  const bool is_reading = phase == Phase::text || phase == Phase::rules || phase == Phase::notice;
  if (is_reading && is_button && input.value == button::next) {
    if (!sitting_.awaited().overlaps(viewer.seats)) return {};
    if (!(sitting_.awaited() - viewer.seats).empty())
      return {{event_of(EventKind::read, std::string(ready_item), viewer.seats.text())}};
  }
  return state.react(input, viewer, context());
}

void Conductor::take(const Input& input, Seats from, const Wording* own) {
  if (input.screen != sitting_.screen_id()) return;
  const Viewer viewer = viewer_at(from, own);
  Reaction reaction = reaction_to(input, viewer);
  if (reaction.draft) draft_ = std::move(*reaction.draft);
  if (reaction.events.empty()) return;
  Event& act = reaction.events.front();
  if (act.seat == 0) act.seat = viewer.seats.only();
  act.shown_ms = input.shown_ms;
  act.acted_ms = input.acted_ms;
  act.away_ms = input.away_ms;
  record_in_step(std::move(reaction.events));
  settle();
}

void Conductor::advance(int screen_id) {
  if (screen_id != sitting_.screen_id() || sitting_.phase() != Phase::pause) return;
  record_in_step(sitting_.state().next_events(context()));
  settle();
}

void Conductor::move_on() {
  if (sitting_.phase() == Phase::finished) return;
  if (sitting_.phase() == Phase::held)
    fail(msg("that pupil is waiting because the class is held. Let the class go on."));
  record_in_step({event_of(EventKind::step_end, "moved-on")});
  settle();
}

void Conductor::direct(Directions directions) {
  const Pace& pace = directions.pace;
  // Bringing a class to a step also ends an extra that was filling the time before it.
  if (pace.times_brought > setup_.directions.pace.times_brought &&
      sitting_.steps_until(pace.brought_to) == 0 && !sitting_.place().extra.empty())
    record_in_step({event_of(EventKind::step_end, "moved-on")});
  setup_.directions = std::move(directions);
  settle();
}

void Conductor::extend(const Extra& extension) {
  if (sitting_.phase() != Phase::finished) return;
  record_extra(extension, extension_item);
  settle();
}

void Conductor::note_paired() {
  if (sitting_.is_between_steps())
    record_in_step({event_of(EventKind::partner, std::string(paired_item))});
}

void Conductor::end_paired_step() {
  note_paired();
  record_in_step({event_of(EventKind::step_end)});
  settle();
}

void Conductor::play_alone(int games_played) {
  record_games_played(games_played);
  settle();
}

void Conductor::record_games_played(int games) {
  record_in_step({event_of(EventKind::partner, std::string(games_item), std::to_string(games))});
}

void Conductor::record_extra(const Extra& extra, std::string_view why) {
  record({.kind = EventKind::extra,
          .visit = sitting_.visit().id,
          .step = extra.id,
          .item = std::string(why),
          .value = extra.settings});
}

bool Conductor::follow_directions() {
  auto& [pace, follow_ups] = setup_.directions;
  const Phase phase = sitting_.phase();
  if (phase == Phase::plan || phase == Phase::step_end || phase == Phase::finish) return false;
  const int steps_behind = sitting_.steps_until(pace.brought_to);
  if (steps_behind > 0) {
    record_in_step(
        {event_of(EventKind::step_end, sitting_.is_between_steps() ? "skipped" : "moved-on")});
    return true;
  }
  if (!sitting_.is_between_steps()) return false;
  const bool must_hold = sitting_.steps_until(pace.held_before) == 0;
  // A follow-up must not keep a pupil from the step that the class was brought to.
  if (!follow_ups.empty() && (steps_behind < 0 || must_hold)) {
    record_extra(follow_ups.front(), follow_up_item);
    follow_ups.erase(follow_ups.begin());
    return true;
  }
  if (must_hold == (phase == Phase::held)) return false;
  record_in_step({event_of(EventKind::hold, std::string(must_hold ? held_item : released_item))});
  return true;
}

void Conductor::apply(const Event& event) {
  sitting_.apply(event);
  if (event.acted_ms) news_.reset();
  if (event.kind == EventKind::time_up) news_ = Phrase::time_ran_out;
  if (event.kind == EventKind::step_end && event.item == "moved-on") news_ = Phrase::moved_on;
}

void Conductor::record(Event event) {
  const int screen_before = sitting_.screen_id();
  apply(event);
  if (sitting_.screen_id() != screen_before) draft_.clear();
  log_.push_back(std::move(event));
}

void Conductor::record_in_step(std::vector<Event> events) {
  for (Event& event : events) {
    event.visit = sitting_.visit().id;
    event.step = sitting_.step().id;
    record(std::move(event));
  }
}

void Conductor::settle() {
  while (true) {
    if (follow_directions()) continue;
    if (needs_partner()) return;
    switch (sitting_.phase()) {
      case Phase::plan: record_plan(); break;
      case Phase::dealing: record_in_step(sitting_.state().next_events(context())); break;
      case Phase::step_end: record_in_step({event_of(EventKind::step_end)}); break;
      case Phase::finish: record({.kind = EventKind::finish, .visit = sitting_.visit().id}); break;
      default: return;
    }
  }
}

// A group takes the steps in its first seat's order.
void Conductor::record_plan() {
  const Visit& visit = sitting_.visit();
  const bool is_paired = !setup_.only_step.empty();
  const std::vector<std::string> steps =
      is_paired ? std::vector{setup_.only_step}
                : step_order(visit, protocol().design, setup_.condition, setup_.seats.front().turn);
  record({.kind = EventKind::plan,
          .visit = visit.id,
          .item = setup_.condition,
          .value = join(steps, " ")});
  if (is_paired) record_games_played(setup_.games_played);
}

void Conductor::trim_log() {
  const auto adapts = [&](const Step& step) {
    return step.under(sitting_.condition()).facts().adapts;
  };
  const bool is_needed =
      sitting_.phase() != Phase::finished && (sitting_.step().facts().reads_own_log ||
                                              std::ranges::any_of(sitting_.visit().steps, adapts));
  if (!is_needed) log_ = std::vector<Event>();
}

}  // namespace ludus::inline protocols
