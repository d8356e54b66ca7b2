#pragma once

// Every likelihood here is a ratio to that of random play, which keeps the numbers near 1.

#include <array>
#include <cstddef>

#include "engine/core/evidence.h"

namespace ludus::inline analysis {

// How often a pupil may slip. The grid stops well short of 1, where all knowledge would look like
// none.
constexpr std::array<double, 8> slip_grid = {0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4};
constexpr double typical_slip = 0.1;

using BySlip = std::array<double, slip_grid.size()>;

// The prior of each slip rate, up to a factor. High rates are unlikely in a pupil who knows a
// strategy.
constexpr BySlip slip_priors = {1, 1, 1, 1, 1, 0.5, 0.25, 0.125};

// For a strategy that is followed but for slips, which are random moves.
inline double move_ratio(const Evidence::Support& support, double legal_count, double slip) {
  return (support.chosen ? (1 - slip) * legal_count / support.size : 0) + slip;
}

template <class Value>
BySlip by_slip(const Value& value_at) {
  BySlip values;
  // Unrolled, the loop is done in registers, two slips at a time.
#pragma GCC unroll 8
  for (std::size_t i = 0; i < slip_grid.size(); ++i) values[i] = value_at(i);
  return values;
}

inline double sum_of(const BySlip& values) {
  return ((values[0] + values[1]) + (values[2] + values[3])) +
         ((values[4] + values[5]) + (values[6] + values[7]));
}

}  // namespace ludus::inline analysis
