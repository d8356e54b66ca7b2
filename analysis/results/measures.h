#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/replay/replay.h"

namespace ludus::inline analysis {

// No rate or median is put into words from fewer than this.
constexpr int handful = 10;

// One pupil's moves, counted by grade.
struct Tally {
  int best = 0;
  int errors = 0;
  int neutral = 0;
  int ungraded = 0;
  double best_by_chance = 0;  // how many of those best and errors random play would get right
  double loss = 0;

  static Tally of(const GradedPlay& play);
  Tally& operator+=(const Tally& other);
  std::optional<double> accuracy() const;
  std::optional<double> chance_accuracy() const;
  int judged() const { return best + errors; }
  // "Moves: 584 best, 110 error, 478 neutral. Accuracy 84% (584 of 694), against 45% by chance."
  Message in_words() const;
  // "28 of 45: 62% (chance 10%)"
  Message in_brief(std::string_view between = ": ") const;
};

// One pupil's plays of one game in one step. The codebook says what each means.
struct Measures {
  Tally tally;
  int plays = 0;
  int wins = 0;
  int unaided_wins = 0;
  int own_moves = 0;
  int hints = 0;          // own moves made after one
  int against_clues = 0;  // errors that were guesses which the clues had ruled out
  std::optional<int> points;
  std::optional<int> first_error_play;
  std::optional<int> first_error_move;
  std::optional<int> reliable_from_end;
  Count near_end;  // best moves within that distance; on the last move if it is zero
  int timed_critical = 0;
  int timed_neutral = 0;
  std::optional<double> think_critical_ms;
  std::optional<double> think_neutral_ms;
  // In the order of measures_for(the game).
  std::vector<std::optional<double>> particular;

  static Measures of(std::span<const GradedPlay* const> plays);
  std::vector<Message> in_words() const;
};

// True for searches and experiments, whose moves are questions.
bool is_inquiry(Unit unit);

// The measures that only some games have: those of its kind of game, and then its own.
std::vector<MeasureInfo> measures_for(const GameInfo& game);

}  // namespace ludus::inline analysis
