#pragma once

// How often the classifier finds the strategy that a simulated pupil was given.

#include <string>
#include <vector>

#include "analysis/classify/classifier.h"
#include "analysis/simulate/simulated_pupil.h"

namespace ludus::inline analysis {

struct Trial {
  int pupils = 100;  // for each strategy
  double slip = typical_slip;
  std::uint64_t seed = 1;
  OwnStrategies own_strategies;
  // Tidy pupils follow one strategy but for random slips, which tests only the arithmetic.
  bool is_tidy = false;
  // Whatever a pupil does after this is left out, as if the bell had gone.
  std::optional<double> bell_minutes;

  std::uint64_t seed_for(std::size_t strategy, int pupil) const {
    return mix(mix(seed, strategy), pupil);
  }
};

// Every figure is a share of the pupils.
struct Recovery {
  std::string strategy;
  Level level = Level::no_plan;
  // How often each strategy ranked first. A tie among n counts 1/n for each.
  std::vector<double> ranked_first_as;
  double ranked_first = 0;
  double identified = 0;
  double identified_right = 0;
  double tied = 0;
  double none_fits = 0;
  double changed = 0;
  double level_right = 0;
  double level_wrong = 0;

  void add(const Classification& found, std::size_t truth, Level true_level, double weight);
};

// One simulated pupil's log of a play or probe step.
std::vector<Event> simulate_step(const Step& step, const SimulatedPupil& pupil,
                                 const OwnStrategies& own = {});

// Steps of one game, in the order in which a pupil meets them in a visit.
using GameSteps = std::vector<const Step*>;

// What those steps show. Each list has an entry for each strategy of the game.
struct Findings {
  // As in the analysis, a step also counts the earlier ones that have the same form of the game.
  std::vector<std::vector<Recovery>> by_step;
  // By the last step that gives a pupil a level.
  std::vector<Recovery> overall;
  double exact = 0;    // the share of pupils' moves that are judged exactly
  double minutes = 0;  // the mean for a pupil
};

Findings try_steps(const GameSteps& steps, const Trial& trial);
// The same of one step.
std::vector<Recovery> recover_strategies(const Step& step, const Trial& trial);
// In its figures for levels each true level weighs alike, and in the rest each strategy.
Recovery mean_recovery(const std::vector<Recovery>& recoveries);

// Groups of strategies in which one is taken for another at least a fifth of the time.
std::vector<std::vector<std::string>> confused_groups(const std::vector<Recovery>& recoveries);

// A header, a row for each strategy, and the mean.
std::vector<std::vector<std::string>> recovery_rows(const std::vector<Recovery>& recoveries);
// A header, and a row for each true level.
std::vector<std::vector<std::string>> level_rows(const std::vector<Recovery>& recoveries);

}  // namespace ludus::inline analysis
