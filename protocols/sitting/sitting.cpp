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
  if (is_held_) return Phase::held;
  if (state_) return state_->phase(shown & seats());
  return !planned_ ? Phase::plan : finished_ ? Phase::finished : Phase::finish;
}

Seats Sitting::awaited() const {
  return state_ && !is_held_ ? (state_->turn() & seats()) - ready_ : Seats();
}

StepReached Sitting::place() const {
  return {step_index_ < steps_.size() ? steps_[step_index_]->id : "",
          extra_ != nullptr ? extra_->id : "", extra_ != nullptr ? extra_->title : Message(),
          is_held_};
}

int Sitting::steps_until(std::string_view id) const {
  const auto written_at = [&](std::string_view step) {
    return std::ranges::find(visit_->steps, step, &Step::id);
  };
  if (written_at(id) == visit_->steps.end() || step_index_ == steps_.size()) return -1;
  auto found = std::ranges::find(steps_, id, &Step::id);
  if (found == steps_.end()) {
    found = std::ranges::find_if(
        steps_, [&](const Step* step) { return written_at(step->id) > written_at(id); });
  }
  return static_cast<int>(found - steps_.begin()) - static_cast<int>(step_index_);
}

bool Sitting::is_before_partner_games() const {
  return state_ && !is_held_ && (is_between_steps() || is_paired_) && step().facts().needs_partner;
}

double Sitting::share_done(std::optional<double> of_step) const {
  if (!state_) return 1;
  if (finished_) return state_->share_done();
  double done =
      extra_ != nullptr ? 0 : of_step.value_or(state_->share_done()) * step().facts().length;
  double total = 0;
  for (std::size_t index = 0; index < steps_.size(); ++index) {
    total += steps_[index]->facts().length;
    if (index < step_index_) done += steps_[index]->facts().length;
  }
  return done / total;
}

bool Sitting::begin_extra(const Event& event) {
  if (!is_between_steps()) return false;
  extra_ = &step_of({event.step, event.value});
  is_held_ = false;
  state_ = extra_->settings.start(seats_);
  return true;
}

void Sitting::start_step() {
  extra_ = nullptr;
  has_begun_ = is_held_ = is_paired_ = false;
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
  if (event.kind == EventKind::extra) return begin_extra(event);
  if (!state_) return event.kind == EventKind::finish && !std::exchange(finished_, true);
  if (event.step != step().id) return false;
  if (event.kind == EventKind::step_end) {
    if (extra_ == nullptr) ++step_index_;
    start_step();
    return true;
  }
  if (event.kind == EventKind::hold) {
    is_held_ = event.item == held_item;
    return is_between_steps();
  }
  if (is_held_) return false;
  has_begun_ = true;
  is_paired_ = event.kind == EventKind::partner && event.item == paired_item;
  if (is_paired_) return true;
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
