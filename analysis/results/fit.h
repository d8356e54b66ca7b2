#pragma once

// How well the classifier's model predicts a study's own pupils.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "analysis/results/cohort.h"

namespace ludus::inline analysis {

struct MoveForecast {
  const std::string& pupil;
  const GradedPlay& play;
  std::size_t ply;     // from 0
  double probability;  // over all legal moves, given only the pupil's earlier moves in that game
};

struct GameFit {
  std::string game;
  int pupils = 0;
  int moves = 0;  // with those of a team counted once, and none that came after a hint
  // The cost of them all: minus the sum of the logs to base 2 of their probabilities.
  double own_bits = 0;
  double chance_bits = 0;
  // Under the one hypothesis and slip that suit everybody best, chosen with hindsight.
  double common_bits = 0;

  // A pupil's odd and even plays in a step are classified apart.
  int splits = 0;
  int both_have_level = 0;
  int same_level = 0;
  double same_by_chance = 0;  // if those pupils' halves were paired at random
};

// Analyses the cohort, and calls `each` for every move of every pupil, in order.
std::vector<GameFit> fit_of(Cohort& cohort, const std::function<void(const MoveForecast&)>& each);

}  // namespace ludus::inline analysis
