#pragma once

#include <cstdint>
#include <vector>

#include "analysis/stats/summary.h"

namespace ludus::inline analysis {

// A row for each person and a column for each strategy. A row may be scaled by any factor.
class Likelihoods {
 public:
  using Rows = std::vector<std::uint32_t>;

  // Returns the new row's number.
  std::uint32_t add(const std::vector<double>& row);
  std::size_t strategies() const { return strategies_; }
  const double* row(std::uint32_t number) const { return &cells_[number * strategies_]; }

 private:
  std::size_t strategies_ = 0;
  std::vector<double> cells_;
};

struct MixtureFit {
  std::vector<double> shares;
  double log_likelihood = 0;
};

// The most likely share of people who use each strategy, by expectation-maximisation.
MixtureFit fit_mixture(const Likelihoods& table, const Likelihoods::Rows& people);

// Those shares with 95% percentile intervals, from resampling people with a fixed seed.
std::vector<Estimate> mixture_shares(const Likelihoods& table, const Likelihoods::Rows& people);

}  // namespace ludus::inline analysis
