#pragma once

#include "engine/play/opponent.h"
#include "protocols/model/step.h"

namespace ludus::inline protocols {

enum class Starts { pupil, computer, alternate, random };
enum class Feedback { none, review, warning, hints };

inline const std::string coach_name = "coach";

// Games played to their end, against the computer or a partner.
struct PlayStep {
  GameChoice game;
  int plays = 1;  // at most, where a time, a run of wins or a clear level can end the step sooner
  Opponent opponent;
  Starts starts = Starts::alternate;
  bool winnable = false;
  bool show_rules = true;
  // A sitting's pupils play each other, and not as a team. The computer fills any empty place.
  bool against_partner = false;
  Feedback feedback = Feedback::none;
  std::optional<std::int64_t> time_limit_ms;
  std::optional<int> wins_in_a_row;
  std::optional<Points> points;
  // Each play is taken up part of the way through.
  bool endings = false;
  // The step ends once the pupil's level is clear.
  bool until_clear = false;

  bool is_coached() const { return opponent.name == coach_name; }
  StepFacts facts() const;
  std::string outline() const;
  std::vector<std::string> warnings(std::string_view step_id) const;
  std::shared_ptr<StepState> start(int seats) const;
};

}  // namespace ludus::inline protocols
