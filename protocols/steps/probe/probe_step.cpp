#include "protocols/steps/probe/probe_step.h"

#include <algorithm>

#include "engine/core/text.h"
#include "protocols/steps/shared/board.h"

namespace ludus::inline protocols {
namespace {

class ProbeState final : public StepState {
 public:
  ProbeState(const ProbeStep& step, int seats)
      : step_(step), seats_(seats), is_at_rules_(step.show_rules) {}
  std::shared_ptr<StepState> clone() const override { return std::make_shared<ProbeState>(*this); }

  bool apply(const Event& event) override {
    if (is_at_rules_) {
      is_at_rules_ = false;
      return event.kind == EventKind::read;
    }
    if (event.kind != EventKind::play) {
      has_moved_ |= event.kind == EventKind::move;
      return board_ && board_->apply(event);
    }
    if (!event.start || (board_ && !has_moved_)) return false;
    board_.emplace(event);
    has_moved_ = false;
    ++begun_;
    return true;
  }

  Phase phase(Seats) const override {
    if (is_at_rules_) return Phase::rules;
    return !board_ ? Phase::dealing : has_moved_ ? Phase::pause : Phase::pupil_move;
  }

  int wait_ms() const override { return has_moved_ ? 1500 : 0; }
  double share_done() const override { return 1.0 * std::max(0, begun_ - 1) / step_.probes; }

  std::vector<Event> next_events(const StepContext& context) const override {
    const std::optional<ProbePosition> position = next_position(context);
    if (!position) return {event_of(EventKind::step_end)};
    PlayStart start = seat_to_move(step_.game.id, *position, seats_);
    start.is_probe = true;
    return play_begins(std::move(start), position->moves, begun_ + 1, context);
  }

  Reaction react(const Input& input, const Viewer& viewer, const StepContext&) const override {
    if (input.kind == Input::Kind::button) return {{event_of(EventKind::read, "rules")}};
    if (phase(viewer.seats) != Phase::pupil_move) viewer.refuse(Phrase::not_now);
    return board_->react(input, viewer);
  }

  std::vector<OfferedButton> buttons(Seats) const override {
    if (!is_at_rules_) return {};
    return {{button::next, Phrase::play}};
  }

  void show(const Viewer& viewer, Screen& screen) const override {
    if (is_at_rules_) {
      show_rules(step_.game, viewer.phrases, screen);
      screen.paragraphs.insert(screen.paragraphs.begin(), viewer.phrases(Phrase::probe_rules));
      return;
    }
    if (has_moved_) {
      // The board is put away, since a move's result would be feedback.
      screen.title = viewer.phrases(Phrase::probe_done_title, {std::to_string(begun_)});
      screen.paragraphs = {viewer.phrases(Phrase::probe_done)};
    } else {
      show_puzzle(viewer, screen);
    }
    screen.progress =
        viewer.phrases(step_.positions.empty() ? Phrase::probe_number_up_to : Phrase::probe_number,
                       {std::to_string(begun_), std::to_string(step_.probes)});
  }

  const Play* play() const override { return board_ ? &board_->play() : nullptr; }
  int play_number() const override { return begun_; }

 private:
  void show_puzzle(const Viewer& viewer, Screen& screen) const {
    Viewpoint view = board_->viewpoint(board_->start().sides.front().player, viewer);
    view.own_name = Phrase::probe_side;
    show_board(view, viewer.draft, screen);
    const std::string task = viewer.phrases(Phrase::probe_task);
    screen.message = board_->moves().empty() ? task : task + " " + screen.message;
  }

  std::optional<ProbePosition> next_position(const StepContext& context) const {
    if (begun_ < std::ssize(step_.positions)) return step_.positions[begun_];
    if (begun_ >= step_.probes) return std::nullopt;
    return context.setup.coach->next_probe(context);
  }

  const ProbeStep& step_;
  int seats_;
  bool is_at_rules_;
  int begun_ = 0;
  std::optional<Board> board_;
  bool has_moved_ = false;
};

}  // namespace

std::string ProbeStep::outline() const {
  return fmt::format("{}{} of {}", positions.empty() ? "up to " : "", counted(probes, "probe"),
                     game.id);
}

std::shared_ptr<StepState> ProbeStep::start(int seats) const {
  return std::make_shared<ProbeState>(*this, seats);
}

}  // namespace ludus::inline protocols
