#pragma once

#include <set>

#include "engine/fractions/run/run.h"
#include "protocols/sitting/event.h"
#include "protocols/steps/fractions/fraction_step.h"

namespace ludus::inline protocols {

// One pupil's turn at a fraction step: a pure fold of its events, for sittings and analysis alike.
// It replays the key presses itself, so it never takes a client's word for a score.
class Quiz {
 public:
  enum class Stage { new_course, new_question, running, asking, correcting, summary, over };

  struct Fall {
    int column = 0;  // from 0
    fractions::Mishap mishap = fractions::Mishap::none;
  };

  // What is counted afresh in each round.
  struct Progress {
    int asked = 0;
    int right = 0;
    fractions::RunState run;
    std::vector<Fall> falls;
    int winged_ticks = 0;
    bool gave_up = false;
  };

  // The step must outlive this.
  Quiz(const FractionStep& step, std::string form);

  // Whether an event in a turn is the quiz's own, and not the sitting's.
  static bool concerns(const Event& event);
  // Returns false if the event cannot happen now, and may then be left part of the way through it.
  bool apply(const Event& event);

  Stage stage() const { return stage_; }
  const FractionStep& step() const { return *step_; }
  const std::string& form() const { return form_; }
  int round_index() const { return round_index_; }
  const Round& round() const { return *step_->rounds[round_index_]; }
  const Progress& progress() const { return progress_; }

  // The latest to be asked.
  const fractions::BankQuestion& question() const { return question_; }
  bool help_is_open() const { return help_is_open_; }
  bool wears_wings() const { return wears_wings_; }
  bool has_asked(const std::string& id) const { return asked_ids_.contains(id); }
  // Until the pupil next does something.
  bool was_just_right() const { return was_just_right_; }
  int points_just_won() const { return points_just_won_; }

  // Of the whole turn.
  int asked() const { return asked_; }
  int right() const { return right_; }
  int score() const { return earlier_score_ + progress_.run.score; }
  // By think times and ticks played, so a pause costs nothing.
  std::int64_t elapsed_ms() const;
  std::optional<std::int64_t> time_left_ms() const;
  double share_done() const;

 private:
  bool play(std::string_view batch);
  bool answer(const Event& event);
  void after_question(bool was_right);
  void go_on();
  void after_summary();

  const FractionStep* step_;
  std::string form_;
  Stage stage_;
  int round_index_ = 0;
  Progress progress_;
  fractions::BankQuestion question_;
  std::set<std::string> asked_ids_;
  bool help_is_open_ = false;
  bool wears_wings_ = false;
  bool was_just_right_ = false;
  int points_just_won_ = 0;
  int asked_ = 0;
  int right_ = 0;
  int earlier_score_ = 0;
  std::int64_t thinking_ms_ = 0;
  std::int64_t ticks_ = 0;
};

}  // namespace ludus::inline protocols
