#include "engine/core/value.h"

namespace ludus::inline engine {

std::string_view unit_name(Unit unit) {
  constexpr std::string_view names[] = {"outcome", "win-chance", "expected-answer", "moves",
                                        "bits",    "boxes",      "beads",           "controlled"};
  return names[static_cast<int>(unit)];
}

std::string_view unit_meaning(Unit unit) {
  constexpr std::string_view meanings[] = {
      "The result with best play: 1 a win, 0 a draw, -1 a loss.",
      "The chance of winning with best play.",
      "The expected answer with best play, negated where the lowest wins.",
      "Minus the moves still needed.",
      "The information that a guess was expected to give.",
      "The final lead in boxes with best play.",
      "The final lead in beads with best play.",
      "1 if a trial differs from an earlier one in one variable only, else 0."};
  return meanings[static_cast<int>(unit)];
}

double best_tolerance(Unit unit) {
  switch (unit) {
    case Unit::bits: return 0.05;
    // These two allow for rounding alone.
    case Unit::win_chance: return 1e-9;
    case Unit::expected_answer: return 1e-6;
    case Unit::outcome:
    case Unit::boxes:
    case Unit::beads:
    case Unit::controlled:
    case Unit::moves: break;
  }
  return 0;
}

const std::vector<Unit>& all_units() {
  static const std::vector<Unit> units = {Unit::outcome, Unit::win_chance, Unit::expected_answer,
                                          Unit::moves,   Unit::bits,       Unit::boxes,
                                          Unit::beads,   Unit::controlled};
  return units;
}

int Outcome::rank_of(int player) const {
  if (player == winner) return 1;
  if (scores.empty()) return winner == 0 ? 1 : 2;
  const double own = scores[player - 1];
  int rank = 1;
  for (int other = 1; other <= std::ssize(scores); ++other) {
    const double theirs = scores[other - 1];
    if (other == winner || (low_score_is_better ? theirs < own : theirs > own)) ++rank;
  }
  return rank;
}

std::string_view grade_name(Grade grade) {
  constexpr std::string_view names[] = {"best", "error", "neutral", "ungraded"};
  return names[static_cast<int>(grade)];
}

}  // namespace ludus::inline engine
