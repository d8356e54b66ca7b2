#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ludus::inline analysis {

// A value for each pupil. Messages use the name as it is, so it brings its own quotes.
struct Variable {
  std::string name;
  std::vector<double> values;
};

struct Clusters {
  std::string name;     // of one, such as "class"
  std::vector<int> of;  // each pupil's cluster, numbered from 0 without gaps
};

struct Coefficient {
  double estimate = 0;
  double se = 0;
  double df = 0;
};

struct LinearFit {
  std::vector<Coefficient> slopes;  // one for each predictor
  // The clusters' share of the variance that the predictors leave. None if it cannot be told.
  std::optional<double> icc;
  bool is_on_cluster_means = false;
};

// Both fits have an intercept, and throw an Error with the cause where the data give no figure.
LinearFit fit_least_squares(const Variable& outcome, const std::vector<Variable>& predictors);

// By REML, with Satterthwaite's degrees of freedom. Where the clusters' variance is estimated as
// zero, that is least squares. Where the outcome never varies within a cluster, as with a team's
// score, it is least squares on the clusters' means.
LinearFit fit_random_intercept(const Variable& outcome, const std::vector<Variable>& predictors,
                               const Clusters& clusters);

}  // namespace ludus::inline analysis
