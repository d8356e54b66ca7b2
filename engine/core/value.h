#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace ludus::inline engine {

// Players count from 1, and chance is a player too.
constexpr int chance_player = 0;

enum class Unit { outcome, win_chance, expected_answer, moves, bits, boxes, beads, controlled };

std::string_view unit_name(Unit unit);
std::string_view unit_meaning(Unit unit);
// A move this close to the best value counts as best.
double best_tolerance(Unit unit);
const std::vector<Unit>& all_units();

// A rough value may guide an opponent, but is too weak to call a pupil's move an error.
enum class Certainty { exact, estimate, rough };

// What a move is worth to its maker (to player 1, for a chance move). Higher is better.
struct Value {
  double worth = 0;
  // With best play, counting this move. Zero where it is unknown or means nothing.
  int plies_to_end = 0;
  Certainty certainty = Certainty::exact;
  // A guess that the clues so far rule out.
  bool contradicts_clues = false;
  // A question or a trial whose answer the player could have worked out.
  bool already_answered = false;
  // It teaches nothing but has to be made some time, like a sure hit, and so is never an error.
  bool needs_doing = false;
  bool operator==(const Value&) const = default;
};

// In a search, a move that can neither teach nor succeed is never best, even with nothing left to
// learn.
inline bool counts_as_best(const Value& value, const Value& best, Unit unit) {
  if (unit == Unit::bits && value.worth <= 0 && !value.needs_doing) return false;
  return value.worth >= best.worth || value.worth >= best.worth - best_tolerance(unit);
}

struct Outcome {
  // Zero for a draw, and for a puzzle left unsolved.
  int winner = 0;
  // One for each player, in games that keep a score.
  std::vector<double> scores;
  bool low_score_is_better = false;

  // From 1. Players who tie share a rank.
  int rank_of(int player) const;
};

enum class Grade { best, error, neutral, ungraded };

std::string_view grade_name(Grade grade);

// One move beside all that could have been made instead.
struct Grading {
  Grade grade = Grade::ungraded;
  Value value;
  double loss = 0;
  // The share of legal moves that were best.
  double random_accuracy = 0;
  // After the quickest best move; zero where unknown.
  int best_plies_to_end = 0;
  bool exact = true;
};

}  // namespace ludus::inline engine
