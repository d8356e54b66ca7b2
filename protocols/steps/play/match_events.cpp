#include "protocols/steps/play/dealing.h"
#include "protocols/steps/play/feedback.h"
#include "protocols/steps/play/match.h"

namespace ludus::inline protocols {

std::vector<Event> Match::next_events(const StepContext& context) const {
  if (!board_) {
    // Even a pupil whose level is clear plays a little, or the step would have no results.
    constexpr int least_plays = 3;
    if (step_.until_clear && begun_ >= least_plays && context.setup.coach->has_seen_enough(context))
      return {event_of(EventKind::step_end)};
    return deal_play(step_, begun_, seats_, context);
  }
  Random random = context.random();
  const std::string move = stage() == Stage::chance_move ? play()->random_move(random)
                           : step_.is_coached() ? context.setup.coach->move(context, *play())
                                                : step_.opponent.choose_move(*play(), random);
  return {board_->event(EventKind::move, "", move)};
}

Event Match::dismissal(const Viewer& viewer) const {
  switch (stage()) {
    case Stage::rules: return event_of(EventKind::read, "rules");
    case Stage::warning: return board_->event(EventKind::read, "warning");
    case Stage::review: return board_->event(EventKind::read, "review");
    case Stage::result: return board_->event(EventKind::read, "result");
    default: break;
  }
  const std::string device = viewer.seats == Seats::first(seats_) ? "" : viewer.seats.text();
  return holder(viewer.seats) == 0 ? event_of(EventKind::read, std::string(hand_over_item), device)
                                   : board_->event(EventKind::read, "own-answer", device);
}

std::vector<Event> Match::reviews(const Phrases& phrases) const {
  std::vector<Event> events;
  for (const auto& [player, seat] : board_->start().sides) {
    if (board_->seats_of(player).lowest() != seat) continue;
    events.push_back(
        board_->event(EventKind::feedback, "review", review_of(*board_, player, phrases).words));
    events.back().player = player;
  }
  return events;
}

Reaction Match::react_to_move(const Input& input, const Viewer& viewer,
                              const StepContext& context) const {
  if (input.kind == Input::Kind::button) {
    if (input.value == button::give_up) return {{board_->event(EventKind::give_up)}};
    Random random = context.random();
    Hint hint = hint_for(*play(), viewer.phrases, random);
    Event given = board_->event(EventKind::feedback, "hint", std::move(hint.words));
    given.attachment = std::move(hint.move);
    return {{std::move(given)}};
  }
  Reaction reaction = board_->react(input, viewer);
  const bool is_move = !reaction.events.empty() && reaction.events[0].kind == EventKind::move;
  if (is_move && step_.feedback == Feedback::warning &&
      is_proved_error(play()->grade(reaction.events[0].value))) {
    reaction.events.push_back(
        board_->event(EventKind::feedback, "warning", viewer.phrases(Phrase::warning)));
  }
  return reaction;
}

Reaction Match::react(const Input& input, const Viewer& viewer, const StepContext& context) const {
  if (phase(viewer.seats) != Phase::pupil_move) {
    if (input.kind != Input::Kind::button) viewer.refuse(Phrase::not_now);
    if (!has_ended()) return {{dismissal(viewer)}};
    if (const std::vector<int> pages = pages_left(viewer.seats); pages.size() > 1) {
      const Seats seen = board_->seats_of(pages.front()) & viewer.seats;
      return {{board_->event(EventKind::read, "own-page", seen.text())}};
    }
    if (stage() == Stage::result && step_.feedback == Feedback::review)
      return {reviews(viewer.phrases)};
    return {{dismissal(viewer)}};
  }
  Reaction reaction = react_to_move(input, viewer, context);
  if (!reaction.events.empty()) reaction.events[0].seat = (turn() & viewer.seats).only();
  return reaction;
}

}  // namespace ludus::inline protocols
