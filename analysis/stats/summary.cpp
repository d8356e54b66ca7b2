#include "analysis/stats/summary.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>
#include <numeric>

#include "engine/core/text.h"

namespace ludus::inline analysis {

std::optional<double> ratio(double part, double whole) {
  return whole == 0 ? std::nullopt : std::optional(part / whole);
}

std::optional<double> mean(const std::vector<double>& values) {
  return ratio(std::accumulate(values.begin(), values.end(), 0.0),
               static_cast<double>(values.size()));
}

std::optional<double> standard_deviation(const std::vector<double>& values) {
  return pooled_deviation({values});
}

std::optional<double> pooled_deviation(const std::vector<std::vector<double>>& groups) {
  double squares = 0;
  double freedom = 0;
  for (const std::vector<double>& values : groups) {
    if (values.empty()) continue;
    freedom += static_cast<double>(values.size() - 1);
    // The mean of equal values can be a rounding error away from them.
    if (std::ranges::min(values) == std::ranges::max(values)) continue;
    const double centre = *mean(values);
    for (const double value : values) squares += (value - centre) * (value - centre);
  }
  return freedom == 0 ? std::nullopt : std::optional(std::sqrt(squares / freedom));
}

std::optional<double> quantile(std::vector<double> values, double share) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                   place - std::floor(place));
}

// Welford's method, which does not subtract one large sum from another.
void RunningMean::add(double value) {
  const double step = value - mean_;
  mean_ += step / ++count_;
  squares_ += step * (value - mean_);
}

std::optional<Estimate> RunningMean::as_proportion() const {
  if (count_ == 0) return std::nullopt;
  Estimate estimate{mean_};
  // Equal values would give an interval of no width, which claims a certainty that is not there.
  if (squares_ < 1e-18) return estimate;
  const auto count = static_cast<double>(count_);
  const double t = boost::math::quantile(boost::math::students_t(count - 1), 0.975);
  const double margin = t * std::sqrt(squares_ / (count - 1) / count);
  estimate.low = std::max(0.0, estimate.value - margin);
  estimate.high = std::min(1.0, estimate.value + margin);
  return estimate;
}

std::string figure_text(std::optional<double> figure) {
  if (!figure) return "–";
  if (*figure == 0) return "0";
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(*figure))));
  return decimal_text(*figure, std::clamp(3 - magnitude, 0, 12));
}

TTest t_test(double estimate, double se, double df) {
  const boost::math::students_t t(df);
  const double margin = boost::math::quantile(t, 0.975) * se;
  return {2 * boost::math::cdf(t, -std::abs(estimate / se)), estimate - margin, estimate + margin};
}

Agreement agreement_of(const std::vector<std::pair<std::string, std::string>>& labels) {
  std::map<std::string, std::pair<double, double>> uses;
  double agreed = 0;
  for (const auto& [first, second] : labels) {
    ++uses[first].first;
    ++uses[second].second;
    agreed += first == second ? 1 : 0;
  }
  const auto count = static_cast<double>(labels.size());
  double by_chance = 0;
  for (const auto& [label, used] : uses) by_chance += used.first * used.second;
  return {static_cast<int>(labels.size()), ratio(agreed, count),
          ratio(agreed * count - by_chance, count * count - by_chance)};
}

}  // namespace ludus::inline analysis
