#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "protocols/model/protocol.h"
#include "protocols/sitting/event.h"
#include "protocols/sitting/step_state.h"

namespace ludus::inline protocols {

class Quiz;

// The `item` of a read event by which one device presses Next while another is still reading. Its
// `value` is that device's seats.
constexpr std::string_view ready_item = "ready";

// The `item` of a partner event.
constexpr std::string_view paired_item = "paired";
constexpr std::string_view games_item = "games";

// Where a sitting has got to: a pure fold of one visit and its events. It draws no random number
// and reads no clock, so replaying a log always reaches the same place.
class Sitting {
 public:
  // The visit must outlive this.
  Sitting(const Visit& visit, int seats) : visit_(&visit), seats_(seats) {}

  // Throws an Error if the event cannot happen now.
  void apply(const Event& event);

  Phase phase(Seats shown = Seats::all()) const;
  // The seats whose turn it is, less any that have pressed Next already.
  Seats awaited() const;
  int screen_id() const { return screen_id_; }
  // How long the screen shows before the sitting advances; zero when it waits for a pupil.
  int wait_ms() const { return state_ && !is_held_ ? state_->wait_ms() : 0; }
  // `of_step` is for a step that is being done in a paired sitting.
  double share_done(std::optional<double> of_step = {}) const;
  const Visit& visit() const { return *visit_; }
  Seats seats() const { return Seats::first(seats_); }
  const std::string& condition() const { return condition_; }

  StepReached place() const;
  // True until a step's first event, and after the finish. Only then can a hold or an extra begin.
  bool is_between_steps() const { return planned_ && !has_begun_ && extra_ == nullptr; }
  // At a step of the protocol that is for partners, with none of its games begun in this sitting.
  bool is_before_partner_games() const;
  // Zero for the protocol's step that is under way or next. For one that this sitting does not
  // have, it counts to the step that follows. Negative for a past or unknown one, and after the
  // last.
  int steps_until(std::string_view id) const;

  // These need a step.
  const Step& step() const { return extra_ != nullptr ? *extra_ : *steps_.at(step_index_); }
  const StepState& state() const { return *state_; }
  // Only while a play is under way.
  const Play& play() const { return *state_->play(); }
  // Only during a pupil's turn at a fraction step. It is defined in steps/fractions.
  const Quiz& quiz() const;

 private:
  bool fold(const Event& event);
  bool follow_plan(const Event& event);
  bool begin_extra(const Event& event);
  void start_step();

  const Visit* visit_;
  int seats_;
  bool planned_ = false;
  std::string condition_;
  std::vector<const Step*> steps_;
  std::size_t step_index_ = 0;
  const Step* extra_ = nullptr;  // under way, before the step at that index
  bool has_begun_ = false;
  bool is_paired_ = false;
  bool is_held_ = false;
  // Null outside a step. Copies of a sitting share it until one of them changes.
  std::shared_ptr<StepState> state_;
  Seats ready_;
  int screen_id_ = 0;
  bool finished_ = false;
};

// Opens the game of a stored play, or throws an Error if this version does not have its rules.
std::unique_ptr<Play> start_play(const PlayStart& start);

}  // namespace ludus::inline protocols
