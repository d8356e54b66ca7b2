#include "protocols/sitting/sitting.h"

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"

namespace ludus::inline protocols {

std::unique_ptr<Play> start_play(const PlayStart& start) {
  const auto game = open_game(start.game, start.options);
  if (start.rules_version != game->info().rules_version) {
    fail("a play of {} used version {} of its rules, which needs a newer Ludus.", start.game,
         start.rules_version);
  }
  return game->start();
}

Phase Sitting::phase(Seats shown) const {
  if (state_) return state_->phase(shown & seats());
  return !planned_ ? Phase::plan : finished_ ? Phase::finished : Phase::finish;
}

Seats Sitting::awaited() const { return state_ ? (state_->turn() & seats()) - ready_ : Seats(); }

double Sitting::share_done() const {
  if (!state_) return 1;
  double done = state_->share_done() * step().facts().length;
  double total = 0;
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    total += steps_[index]->facts().length;
    if (index < step_index_) done += steps_[index]->facts().length;
  }
  return done / total;
}

void Sitting::start_step() {
  state_ = step_index_ < steps_.size() ? step().settings.start(seats_) : nullptr;
}

bool Sitting::follow_plan(const Event& event) {
  for (const std::string& id : words(event.value)) {
    const auto planned = std::ranges::find(visit_->steps, id, &Step::id);
    if (planned == visit_->steps.end()) return false;
    steps_.push_back(&planned->under(event.item));
  }
  condition_ = event.item;
  planned_ = true;
  start_step();
  return true;
}

bool Sitting::fold(const Event& event) {
  if (!planned_) return event.kind == EventKind::plan && follow_plan(event);
  if (!state_) return event.kind == EventKind::finish && !std::exchange(finished_, true);
  if (event.step != step().id) return false;
  if (event.kind == EventKind::step_end) {
    ++step_index_;
    start_step();
    return true;
  }
  if (state_.use_count() > 1) state_ = state_->clone();
  return state_->apply(event);
}

void Sitting::apply(const Event& event) {
  if (event.kind == EventKind::sign_in) return;
  // Neither this nor a mark changes the screen's id, so think time runs on, and an input that is on
  // its way from another device still counts.
  if (event.kind == EventKind::read && event.item == ready_item) {
    ready_ = ready_ | Seats::from_text(event.value);
    return;
  }
  if (!fold(event)) {
    fail("the log is damaged: event {} ('{}' in step '{}') does not fit the protocol.",
         screen_id_ + 1, event_kind_name(event.kind), event.step);
  }
  if (event.kind == EventKind::mark) return;
  ready_ = {};
  ++screen_id_;
}

}  // namespace ludus::inline protocols
