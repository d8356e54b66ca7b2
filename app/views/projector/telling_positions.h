#pragma once

// Positions from a class's own games that are worth sending to everyone.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/results/pupil_analysis.h"

namespace ludus::views {

struct MetPosition {
  std::unique_ptr<Play> play;
  std::vector<std::string> moves;  // that lead to it
  std::string a_move;              // that a pupil made there
  int plies_to_end = 0;            // with best play; zero where that is not known
  int pupils = 0;                  // who met it, and had a choice that mattered
  int errors = 0;                  // of those, at their first meeting
};

// Each pupil's plays are in order. The most often met come first.
std::vector<MetPosition> positions_met(const std::vector<std::vector<const SeatedPlay*>>& by_pupil);

// A strategy of a library, and how many pupils have shown it.
struct Way {
  std::size_t strategy = 0;
  int pupils = 0;
};

// How much a pupil's answer would tell of which way is theirs, in bits. A way that is silent there
// is taken to choose by chance. Zero where the moves are too many to compare.
double bits_told(const Evidence& evidence, std::span<const Way> ways);

// These give null if there is none.
const MetPosition* most_splitting(std::span<const MetPosition> positions, const Library& library,
                                  std::span<const Way> ways);
const MetPosition* most_missed(std::span<const MetPosition> positions);

}  // namespace ludus::views
