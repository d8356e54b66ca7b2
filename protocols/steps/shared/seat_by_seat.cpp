#include "protocols/steps/shared/seat_by_seat.h"

#include "protocols/model/plan.h"

namespace ludus::inline protocols {

bool SeatBySeat::apply(const Event& event) {
  if (is_between_turns()) {
    if (event.kind != EventKind::turn || seat_ == seats_) return false;
    ++seat_;
    must_hand_over_ = seats_ > 1;
    return begin_turn(event);
  }
  if (!must_hand_over_) return apply_in_turn(event);
  must_hand_over_ = false;
  return event.kind == EventKind::read;
}

Phase SeatBySeat::phase(Seats) const {
  if (is_between_turns()) return seat_ < seats_ ? Phase::dealing : Phase::step_end;
  return must_hand_over_ ? Phase::hand_over : phase_in_turn();
}

std::vector<Event> SeatBySeat::next_events(const StepContext& context) const {
  if (!is_between_turns()) return deal_in_turn(context);
  const std::string form = form_for(context.step, context.design, context.setup.seats[seat_].turn);
  Event begun = event_of(EventKind::turn, form, deal_turn(context, form));
  begun.seat = seat_ + 1;
  return {begun};
}

Reaction SeatBySeat::react(const Input& input, const Viewer& viewer, const StepContext&) const {
  if (must_hand_over_ && input.kind != Input::Kind::button) viewer.refuse(Phrase::not_now);
  std::optional<Event> act = must_hand_over_
                                 ? event_of(EventKind::read, std::string(hand_over_item))
                                 : react_in_turn(input, viewer);
  if (!act) return {};
  act->seat = seat_;
  return {{std::move(*act)}};
}

std::vector<OfferedButton> SeatBySeat::buttons(Seats) const {
  return must_hand_over_ ? std::vector<OfferedButton>{{button::next}} : buttons_in_turn();
}

void SeatBySeat::show(const Viewer& viewer, Screen& screen) const {
  if (must_hand_over_) {
    screen.title = viewer.phrases(Phrase::hand_over, {viewer.names[seat_ - 1]});
    screen.paragraphs = {viewer.phrases(Phrase::on_your_own)};
    return;
  }
  show_turn(viewer.phrases, screen);
  if (viewer.seats.only() == 0) screen.whose_turn = viewer.names[seat_ - 1];
}

}  // namespace ludus::inline protocols
