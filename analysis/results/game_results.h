#pragma once

#include "analysis/results/pupil_analysis.h"

namespace ludus::inline analysis {

// Replays a pupil's plays, and gives a result for each game of each step.
void add_game_results(const Study& study, PupilAnalysis& analysis);

}  // namespace ludus::inline analysis
