#pragma once

#include "protocols/sitting/step_state.h"

namespace ludus::inline protocols {

// A step that each pupil of a group does alone, one after another. Nobody else sees a pupil's
// screens, and in a group each turn begins with a screen that calls the pupil by name.
class SeatBySeat : public StepState {
 public:
  bool apply(const Event& event) final;
  Phase phase(Seats shown) const final;
  Seats turn() const final { return {seat_}; }
  double share_done() const final { return (seat_ - 1 + share_of_turn()) / seats_; }
  std::vector<Event> next_events(const StepContext& context) const final;
  Reaction react(const Input& input, const Viewer& viewer, const StepContext& context) const final;
  std::vector<OfferedButton> buttons(Seats shown) const final;
  void show(const Viewer& viewer, Screen& screen) const final;

 protected:
  explicit SeatBySeat(int seats) : seats_(seats) {}

  int seat() const { return seat_; }

  // The `value` of a turn event, whose `item` is the form.
  virtual std::string deal_turn(const StepContext&, std::string_view /*form*/) const { return ""; }
  // Starts afresh for the next pupil.
  virtual bool begin_turn(const Event& turn) = 0;

  // These are as in StepState, for the current turn, which ends at Phase::step_end.
  virtual bool apply_in_turn(const Event& event) = 0;
  virtual Phase phase_in_turn() const = 0;
  virtual double share_of_turn() const = 0;
  virtual std::vector<Event> deal_in_turn(const StepContext&) const { return {}; }
  virtual std::optional<Event> react_in_turn(const Input& input, const Viewer& viewer) const = 0;
  virtual std::vector<OfferedButton> buttons_in_turn() const = 0;
  virtual void show_turn(const Phrases& phrases, Screen& screen) const = 0;

 private:
  bool is_between_turns() const { return seat_ == 0 || phase_in_turn() == Phase::step_end; }

  int seats_;
  int seat_ = 0;
  bool must_hand_over_ = false;
};

}  // namespace ludus::inline protocols
