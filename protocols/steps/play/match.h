#pragma once

#include <array>

#include "protocols/steps/play/play_step.h"
#include "protocols/steps/shared/board.h"

namespace ludus::inline protocols {

// Where a play step has got to. match.cpp folds its events, match_events.cpp makes them, and
// match_screens.cpp and match_endings.cpp show it.
class Match final : public StepState {
 public:
  Match(const PlayStep& step, int seats)
      : step_(step), seats_(seats), is_at_rules_(step.show_rules) {}
  std::shared_ptr<StepState> clone() const override { return std::make_shared<Match>(*this); }

  bool apply(const Event& event) override;
  Phase phase(Seats shown) const override;
  Seats turn() const override;
  int wait_ms() const override;
  double share_done() const override;

  std::vector<Event> next_events(const StepContext& context) const override;
  Reaction react(const Input& input, const Viewer& viewer,
                 const StepContext& context) const override;

  std::vector<OfferedButton> buttons(Seats shown) const override;
  void show(const Viewer& viewer, Screen& screen) const override;
  void show_waiting(const Viewer& viewer, Screen& screen) const override;

  const Play* play() const override { return board_ ? &board_->play() : nullptr; }
  int play_number() const override { return begun_; }

 private:
  enum class Stage {
    rules,
    new_play,
    pupil_move,
    computer_move,
    chance_move,
    warning,
    result,
    review,
    over,
  };

  // The hint, warning or review on show.
  struct Advice {
    Feedback kind = Feedback::none;
    std::string words;
    int player = 0;
    std::string move;  // that a hint names
  };

  struct Score {
    int wins = 0;
    int points = 0;
  };

  Stage stage() const;
  bool has_ended() const { return stage() == Stage::result || stage() == Stage::review; }
  bool is_last_play() const;
  std::optional<std::int64_t> time_left_ms() const;
  bool begin_play(const Event& event);
  bool dismiss_screen(const Event& event);
  void score_play();

  // True if pupils at this device play each other, and must not see each other's boards.
  bool hides_boards(Seats shown) const;
  // The player who has such a device, or zero while it is being handed over.
  int holder(Seats shown) const;

  // Rivals at one device each have a page of a review, and of a result where their boards differ.
  // These are the players whose pages are still to be seen there, with the one on show first.
  std::vector<int> pages_left(Seats shown) const;

  Event dismissal(const Viewer& viewer) const;
  std::vector<Event> reviews(const Phrases& phrases) const;
  Reaction react_to_move(const Input& input, const Viewer& viewer,
                         const StepContext& context) const;

  Viewpoint viewpoint(const Viewer& viewer) const;
  std::string progress(const Viewpoint& view) const;
  void show_play(const Viewpoint& view, std::optional<std::string_view> draft,
                 Screen& screen) const;
  void show_result(const Viewer& viewer, Screen& screen) const;
  void show_review(const Viewer& viewer, Screen& screen) const;

  const PlayStep& step_;
  int seats_;
  bool is_at_rules_;
  int begun_ = 0;
  std::int64_t elapsed_ms_ = 0;  // by think times and the pauses between them
  int wins_in_a_row_ = 0;
  std::array<Score, most_seats> scores_ = {};  // by seat

  // Of the current play.
  std::optional<Board> board_;
  bool gave_up_ = false;
  Advice advice_;
  std::array<int, most_seats> holders_ = {};  // of each seat's device
  Seats past_own_page_;
};

}  // namespace ludus::inline protocols
