#pragma once

#include <string>
#include <vector>

#include "analysis/simulate/recovery.h"

namespace ludus::inline analysis {

// The steps of one game in a visit, as the pupils of some conditions meet them.
struct GameCourse {
  std::string game;
  GameSteps steps;
  std::vector<std::string> conditions;  // one empty name, if the protocol has none
};

// Conditions whose steps do not differ for a simulated pupil share a course.
std::vector<GameCourse> courses_in(const Visit& visit, const Design& design);

// Equal for steps that do not differ for a simulated pupil.
std::string settings_of(const GameSteps& steps);

// A change to a step, and how the step did with it.
struct Remedy {
  std::string change;
  Recovery recovery;
};

// A sentence, or nothing if changes to these steps are worth trying.
std::string why_no_remedies(const GameSteps& steps);
// Tries the usual changes to the last step on a fifth of the pupils, and gives those that helped,
// the best first.
std::vector<Remedy> find_remedies(GameSteps steps, const Recovery& as_it_is, Trial trial);

// How many for each strategy, unless the researcher says.
int pilot_pupils(const Protocol& protocol);

// Each condition that has the game weighs alike.
struct PilotedGame {
  std::string visit;
  std::string game;
  double level_right = 0;
  double level_wrong = 0;
  double exact = 0;
  double minutes = 0;
};

std::vector<PilotedGame> pilot_games(const Protocol& protocol, const Trial& trial);

struct VisitLength {
  double median_minutes = 0;
  double slow_minutes = 0;  // nine pupils in ten have finished by then
};

// With simulated pupils spread evenly over each game's strategies.
VisitLength visit_length(const Visit& visit, const std::string& condition, const Trial& trial);

}  // namespace ludus::inline analysis
