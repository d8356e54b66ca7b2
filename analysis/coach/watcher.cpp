#include "analysis/coach/watcher.h"

#include <algorithm>

#include "protocols/model/extra.h"
#include "protocols/sitting/sitting.h"

namespace ludus::inline analysis {

// The log of a finished visit is not kept, so an extra step stands alone.
Watcher::Watcher(Library library, const StepContext& context)
    : library_(std::move(library)), step_id_(context.step.id), pooled_steps_{step_id_} {
  if (is_extra(step_id_) || !context.step.facts().adapts) return;
  for (const Step& step : context.visit.steps) {
    const GameChoice* game = step.under(context.condition).game();
    if (game != nullptr && game->is_same_form(*context.step.game()))
      pooled_steps_.push_back(step.id);
  }
}

bool Watcher::can_follow(const StepContext& context) const {
  return context.step.id == step_id_ && context.log.size() >= events_read_;
}

void Watcher::follow(std::span<const Event> log) {
  for (; events_read_ < log.size(); ++events_read_) take(log[events_read_]);
}

void Watcher::take(const Event& event) {
  if (event.kind == EventKind::step_end) {
    ++next_.step;
    has_stopped_trying_ = false;
  }
  if (std::ranges::count(pooled_steps_, event.step) == 0) return;
  if (event.kind == EventKind::play) {
    play_ = start_play(*event.start);
    player_ = event.start->sides.front().player;
    next_ = {.step = next_.step,
             .play_number = event.start->sequence,
             .is_probe = event.start->is_probe};
    been_at_.clear();
    dealt_.push_back({event.start->options});
  }
  if (event.kind == EventKind::feedback && event.item == "hint") next_.was_hinted = true;
  if (event.kind == EventKind::read && event.item == "result") set_aside_haste();
  if (event.kind == EventKind::setup) dealt_.back().moves.push_back(event.value);
  if (event.kind != EventKind::move && event.kind != EventKind::setup) return;
  if (event.kind == EventKind::move && event.player == player_ && !next_.was_hinted) {
    Observation& move = kept_.emplace_back(next_);
    move.evidence = library_.evidence(*play_, event.value);
    move.think_ms = event.think_ms();
    moves_.push_back(&move);
    belief_.add(move);
    hunch_.reset();
  }
  if (event.kind == EventKind::move && next_.is_probe) set_aside_haste();
  next_.was_hinted = false;
  been_at_.insert(play_->position_key());
  play_->apply(event.value, event.attachment);
}

void Watcher::set_aside_haste() {
  has_stopped_trying_ = false;
  const std::vector<HastyRun> runs = hasty_runs(moves_);
  if (runs.empty() || runs.back().end < moves_.size()) return;
  const Classified classified = classify(library_, moves_);
  if (classified.stopped.empty()) return;
  has_stopped_trying_ = classified.stopped.back().end == moves_.size();
  belief_ = Belief(library_);
  for (const Observation* move : classified.earlier) belief_.add(*move);
  for (const Observation* move : classified.counted) belief_.add(*move);
  hunch_.reset();
}

const Hunch& Watcher::hunch() {
  if (!hunch_) hunch_.emplace(library_, belief_);
  return *hunch_;
}

// The belief is asked first, since it is ready and classifying is not.
bool Watcher::has_seen_enough() {
  if (has_stopped_trying_) return true;
  return std::ranges::max(hunch().by_level()) >= clear_level &&
         classify(library_, moves_).found.level_probability >= clear_level;
}

bool Watcher::knows_strategy() const {
  if (std::ranges::max(belief_.by_strategy(belief_.posterior())) < probes_stop_at) return false;
  const Classification found = classify(library_, moves_).found;
  return std::ranges::max(found.posterior) >= probes_stop_at &&
         found.verdict != Verdict::too_little_evidence;
}

bool Watcher::has_been_dealt(const std::string& options, std::span<const std::string> moves) const {
  return std::ranges::any_of(dealt_, [&](const ProbePosition& one) {
    return std::ranges::equal(one.moves, moves) && one.options == options;
  });
}

}  // namespace ludus::inline analysis
