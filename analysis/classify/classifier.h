#pragma once

// Says what one pupil's moves in one game show. See docs/classifying.md.

#include <optional>
#include <string>
#include <vector>

#include "analysis/classify/counts.h"
#include "analysis/classify/haste.h"

namespace ludus::inline analysis {

enum class Verdict { identified, tied, none_fits, too_little_evidence };

constexpr std::string_view verdict_names[] = {"identified", "tied", "none-fits",
                                              "too-little-evidence"};
constexpr int least_informative_moves = 8;
constexpr double verdict_probability = 0.9;

// Strategies are indices into a library, where one past the last is `other`.
struct Classification {
  struct Change {
    std::vector<std::size_t> from;  // several if they agreed on every position before the change
    int step = 0;
    int at_play = 0;  // the first made the new way
    double probability = 0;
  };

  // Why a level that the model is sure of is not given.
  enum class Doubt { none, seldom_followed, rests_on_estimates };

  Verdict verdict = Verdict::too_little_evidence;
  // The most probable strategy, with any that agreed with it on every position seen. After a
  // change, this and all that follows are about the later plays.
  std::vector<std::size_t> leaders;
  double probability = 0;  // of the leaders together
  int informative_moves = 0;
  int moves_set_aside = 0;
  std::vector<double> posterior;  // for each strategy, and last for `other`

  // The probability of the likeliest level. None with too few informative moves, or with a doubt.
  std::optional<double> level_probability;
  std::optional<Level> level;     // if that probability is high enough
  std::optional<Level> at_least;  // the highest level that the pupil surely reaches
  Doubt doubt = Doubt::none;

  // The simplest knowledge that may well account for `at_least`, if that is above a habit.
  std::optional<std::size_t> knowledge;
  std::optional<std::size_t> degree;  // of Game::degrees(), if it is only roughly followed
  std::optional<std::size_t> habit;   // the likeliest; none for uniform chance
  bool has_habit = false;             // some habit is sure, even if not which
  double own_habit_probability = 0;   // of one outside the library
  std::vector<std::size_t> likings;   // those of Game::likings() that are sure

  std::optional<Change> change;
};

// A classification, with the moves that it rests on.
struct Classified {
  Classification found;
  Observations counted;           // since any change, and without those set aside
  Observations earlier;           // before that change
  std::vector<HastyRun> stopped;  // set aside, since the pupil had stopped trying
};

// The moves must outlive the result.
Classified classify(const Library& library, const Observations& moves);

}  // namespace ludus::inline analysis
