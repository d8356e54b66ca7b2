#include "protocols/steps/play/dealing.h"
#include "protocols/steps/play/feedback.h"
#include "protocols/steps/play/match.h"

namespace ludus::inline protocols {

std::vector<Event> Match::next_events(const StepContext& context) const {
  Random random = context.random();
  if (!board_) return {play_begins(deal_play(step_, begun_, seats_, random), begun_ + 1, context)};
  return {board_->event(EventKind::move, "",
                        stage() == Stage::chance_move
                            ? play()->random_move(random)
                            : step_.opponent.choose_move(*play(), random))};
}

Event Match::dismissal(const Viewer& viewer) const {
  switch (stage()) {
    case Stage::rules: return event_of(EventKind::read, "rules");
    case Stage::warning: return board_->event(EventKind::read, "warning");
    case Stage::review: return board_->event(EventKind::read, "review");
    case Stage::result:
      if (step_.feedback != Feedback::review) return board_->event(EventKind::read, "result");
      return board_->event(EventKind::feedback, "review", review_of(*board_, viewer.phrases).words);
    default: break;
  }
  const std::string device = viewer.seats == Seats::first(seats_) ? "" : viewer.seats.text();
  return holder(viewer.seats) == 0 ? event_of(EventKind::read, std::string(hand_over_item), device)
                                   : board_->event(EventKind::read, "own-answer", device);
}

Reaction Match::react_to_move(const Input& input, const Viewer& viewer,
                              const StepContext& context) const {
  if (input.kind == Input::Kind::button) {
    if (input.value == button::give_up) return {{board_->event(EventKind::give_up)}};
    Random random = context.random();
    return {
        {board_->event(EventKind::feedback, "hint", hint_for(*play(), viewer.phrases, random))}};
  }
  Reaction reaction = board_->react(input, viewer);
  const bool is_move = !reaction.events.empty() && reaction.events[0].kind == EventKind::move;
  if (is_move && step_.feedback == Feedback::warning &&
      play()->grade(reaction.events[0].value).grade == Grade::error) {
    reaction.events.push_back(
        board_->event(EventKind::feedback, "warning", viewer.phrases(Phrase::warning)));
  }
  return reaction;
}

Reaction Match::react(const Input& input, const Viewer& viewer, const StepContext& context) const {
  if (phase(viewer.seats) != Phase::pupil_move) {
    if (input.kind != Input::Kind::button) viewer.refuse(Phrase::not_now);
    return {{dismissal(viewer)}};
  }
  Reaction reaction = react_to_move(input, viewer, context);
  if (!reaction.events.empty()) reaction.events[0].seat = (turn() & viewer.seats).only();
  return reaction;
}

}  // namespace ludus::inline protocols
