#include "analysis/stats/linear_model.h"

#include <Eigen/QR>
#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>

#include "engine/core/error.h"

namespace ludus::inline analysis {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;

// The length below which what is left of a unit column counts as nothing, as in R's lm.
constexpr double negligible = 1e-7;

// The columns are the intercept, the predictors and the outcome. Each is centred and has length 1,
// so that no tolerance depends on a test's units.
struct Standardised {
  MatrixXd columns;
  ArrayXd lengths;
};

// R of the QR decomposition, which holds all that least squares needs.
MatrixXd triangle_of(const MatrixXd& columns) {
  return Eigen::HouseholderQR<MatrixXd>(columns)
      .matrixQR()
      .topRows(columns.cols())
      .triangularView<Eigen::Upper>();
}

Standardised standardise(const Variable& outcome, const std::vector<Variable>& predictors,
                         std::string_view one_row_is) {
  const Index rows = std::ssize(outcome.values);
  const Index last = std::ssize(predictors) + 1;
  if (rows <= last) {
    fail(
        "there is too little data: the model has {} terms, and needs more than that many rows, "
        "one for each {}, but has {}. Leave out a covariate.",
        last, one_row_is, rows);
  }
  Standardised data{MatrixXd::Constant(rows, last + 1, 1 / std::sqrt(rows)),
                    ArrayXd::Ones(last + 1)};
  for (Index i = last; i > 0; --i) {
    const Variable& variable = i == last ? outcome : predictors[i - 1];
    const Eigen::Map<const ArrayXd> values(variable.values.data(), rows);
    const ArrayXd centred = values - values.mean();
    data.lengths[i] = std::sqrt(centred.square().sum());
    if (data.lengths[i] <= 1e-12 * std::sqrt(values.square().sum())) {
      fail("{} is the same for every {} analysed, so {}.", variable.name, one_row_is,
           i == last ? "there is no difference to estimate"
                     : "it adjusts for nothing. Leave it out");
    }
    data.columns.col(i) = centred / data.lengths[i];
  }
  const MatrixXd triangle = triangle_of(data.columns);
  for (Index i = 1; i < last; ++i) {
    if (std::abs(triangle(i, i)) >= negligible) continue;
    fail(
        "{} is collinear with the condition or the other terms, so their effects cannot be told "
        "apart. Leave it out.",
        predictors[i - 1].name);
  }
  if (std::abs(triangle(last, last)) < negligible) {
    fail(
        "{} has no variance left once the model's terms are taken out, so there is no standard "
        "error to give.",
        outcome.name);
  }
  return data;
}

struct Solution {
  ArrayXd estimates;
  ArrayXd variances;
  double residual_df = 0;
  double deviance = 0;  // REML's, but for a constant and the clusters' own term
};

Solution solve(const MatrixXd& columns, Index pupils) {
  const MatrixXd triangle = triangle_of(columns);
  const Index terms = triangle.cols() - 1;
  const MatrixXd inverse = triangle.topLeftCorner(terms, terms)
                               .triangularView<Eigen::Upper>()
                               .solve(MatrixXd::Identity(terms, terms));
  const auto df = static_cast<double>(pupils - terms);
  const double residual_squares = triangle(terms, terms) * triangle(terms, terms);
  return {inverse.lazyProduct(triangle.col(terms).head(terms)),
          inverse.rowwise().squaredNorm() * residual_squares / df, df,
          2 * triangle.diagonal().head(terms).array().abs().log().sum() +
              df * std::log(residual_squares)};
}

LinearFit in_own_units(const Solution& solution, const Standardised& data) {
  LinearFit fit;
  const Index terms = solution.estimates.size();
  for (Index i = 1; i < terms; ++i) {
    const double scale = data.lengths[terms] / data.lengths[i];
    fit.slopes.push_back({solution.estimates[i] * scale, std::sqrt(solution.variances[i]) * scale,
                          solution.residual_df});
  }
  return fit;
}

// The model with all but one parameter profiled out. That one, the spread, is
// log(1 + largest cluster's size × cluster variance / residual variance): the deviance is smooth
// in it, and also just below zero, so that differences can be taken at the boundary.
class Profile {
 public:
  Profile(const MatrixXd& columns, const std::vector<int>& cluster_of)
      : pupils_(columns.rows()),
        sizes_(ArrayXd::Zero(std::ranges::max(cluster_of) + 1)),
        means_(MatrixXd::Zero(sizes_.size(), columns.cols())) {
    for (Index i = 0; i < pupils_; ++i) {
      ++sizes_[cluster_of[i]];
      means_.row(cluster_of[i]) += columns.row(i);
    }
    means_.array().colwise() /= sizes_;
    MatrixXd within = columns;
    for (Index i = 0; i < pupils_; ++i) within.row(i) -= means_.row(cluster_of[i]);
    within_ = triangle_of(within);
  }

  Index clusters() const { return sizes_.size(); }
  bool outcome_varies_within() const { return within_.rightCols(1).norm() >= negligible; }
  Variable means_of(const Variable& variable, const std::vector<int>& cluster_of) const {
    Variable means{variable.name, std::vector<double>(clusters())};
    for (Index i = 0; i < pupils_; ++i)
      means.values[cluster_of[i]] += variable.values[i] / sizes_[cluster_of[i]];
    return means;
  }

  // How many independent combinations of the first so many columns vary within clusters.
  Index rank_within(Index columns) const {
    const Eigen::ColPivHouseholderQR<MatrixXd> pivoted(MatrixXd(within_.leftCols(columns)));
    return (pivoted.matrixQR().diagonal().array().abs() >= negligible).count();
  }

  double variance_ratio(double spread) const { return std::expm1(spread) / sizes_.maxCoeff(); }

  Solution at(double spread) const {
    const ArrayXd inflation = 1 + sizes_ * variance_ratio(spread);
    MatrixXd weighted(within_.rows() + clusters(), within_.cols());
    weighted.topRows(within_.rows()) = within_;
    weighted.bottomRows(clusters()) = means_.array().colwise() * (sizes_ / inflation).sqrt();
    Solution solution = solve(weighted, pupils_);
    solution.deviance += inflation.log().sum();
    return solution;
  }

  // A grid comes first, because unequal clusters can give the deviance two minima.
  double best_spread() const {
    constexpr double step = 0.5;
    constexpr int steps = 80;
    const auto deviance = [&](double spread) { return at(spread).deviance; };
    std::vector<double> grid;
    for (int i = 0; i <= steps; ++i) grid.push_back(deviance(i * step));
    const double near = step * static_cast<double>(std::ranges::min_element(grid) - grid.begin());
    const auto [spread, least] = boost::math::tools::brent_find_minima(
        deviance, std::max(0.0, near - step), near + step, 26);
    return least < grid.front() - 1e-9 ? spread : 0;
  }

 private:
  Index pupils_;
  ArrayXd sizes_;
  MatrixXd means_;
  MatrixXd within_;
};

// Satterthwaite's df is 2 / Var(log of a slope's variance), taken from the observed information.
// Along the profile that splits into the residual variance's part and the spread's.
void set_satterthwaite_df(LinearFit& fit, const Profile& profile, double spread) {
  constexpr double step = 1e-3;
  const Solution below = profile.at(spread - step);
  const Solution above = profile.at(spread + step);
  const double curvature =
      (below.deviance - 2 * profile.at(spread).deviance + above.deviance) / (step * step);
  if (curvature <= 0) fail("there is too little data to estimate the variance between clusters.");
  const ArrayXd gradients = (above.variances / below.variances).log() / (2 * step);
  for (Index i = 1; i < gradients.size(); ++i) {
    double& df = fit.slopes[i - 1].df;
    df = 1 / (1 / df + gradients[i] * gradients[i] / curvature);
  }
}

LinearFit least_squares(const Standardised& data) {
  return in_own_units(solve(data.columns, data.columns.rows()), data);
}

}  // namespace

LinearFit fit_least_squares(const Variable& outcome, const std::vector<Variable>& predictors) {
  return least_squares(standardise(outcome, predictors, "pupil"));
}

LinearFit fit_random_intercept(const Variable& outcome, const std::vector<Variable>& predictors,
                               const Clusters& clusters) {
  const Standardised data = standardise(outcome, predictors, "pupil");
  const Profile profile(data.columns, clusters.of);
  const Index terms = data.columns.cols() - 1;
  const Index terms_within = profile.rank_within(terms);
  if (profile.clusters() <= terms - terms_within) {
    fail(
        "there are too few clusters ({0}) to tell the model's terms from the differences between "
        "one {1} and another. A trial needs more than one {1} in a condition.",
        profile.clusters(), clusters.name);
  }
  if (!profile.outcome_varies_within()) {
    std::vector<Variable> means;
    for (const Variable& predictor : predictors)
      means.push_back(profile.means_of(predictor, clusters.of));
    LinearFit fit =
        least_squares(standardise(profile.means_of(outcome, clusters.of), means, clusters.name));
    fit.is_on_cluster_means = true;
    return fit;
  }
  if (profile.rank_within(terms + 1) == terms_within) {
    fail(
        "{} has no variance left within a {} once the model's terms are taken out. Leave out a "
        "covariate.",
        outcome.name, clusters.name);
  }
  const double spread = profile.best_spread();
  LinearFit fit = in_own_units(profile.at(spread), data);
  fit.icc = profile.variance_ratio(spread) / (1 + profile.variance_ratio(spread));
  if (spread > 0) set_satterthwaite_df(fit, profile, spread);
  return fit;
}

}  // namespace ludus::inline analysis
