#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "analysis/classify/likelihood.h"
#include "analysis/stats/mixture.h"
#include "engine/core/text.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

// ALLD, ALLC, GRIM, TFT, WSLS and T2 in a repeated prisoner's dilemma.
struct Dilemma {
  bool grim = false;
  bool other_cooperated = true;
  bool matched = true;
  int punishing = 0;

  std::array<bool, 6> cooperates() const {
    return {false, true, !grim, other_cooperated, matched, punishing == 0};
  }
  void see(bool own, bool other) {
    grim |= !own || !other;
    other_cooperated = other;
    matched = own == other;
    punishing = punishing > 0 ? punishing - 1 : own && other ? 0 : 2;
  }
};

// For each player, whether each strategy would have made each of the choices.
using Players = std::map<std::string, std::vector<std::array<bool, 6>>>;

// Taking the other of two choices at some rate is a random move at twice that rate.
MixtureFit fit_with(const Players& players, double other_choice_rate) {
  Likelihoods table;
  Likelihoods::Rows people;
  for (const auto& [id, choices] : players) {
    std::vector<double> row(6, 1.0);
    for (const auto& chosen : choices) {
      for (int s = 0; s < 6; ++s) row[s] *= move_ratio({1, chosen[s]}, 2, 2 * other_choice_rate);
    }
    people.push_back(table.add(row));
  }
  return fit_mixture(table, people);
}

std::map<std::string, Players> read_choices(const std::filesystem::path& file) {
  std::map<std::string, Players> treatments;
  Dilemma state;
  for (const std::string& line : words(contents_of(file))) {
    const auto cells = split(line, ',');
    if (cells[0] == "treatment") continue;
    if (cells[3] == "1") state = {};
    auto chosen = state.cooperates();
    for (bool& cooperates : chosen) cooperates = cooperates == (cells[4] == "c");
    treatments[cells[0]][cells[1]].push_back(chosen);
    state.see(cells[4] == "c", cells[5] == "c");
  }
  return treatments;
}

// The shares and slips of Dal Bó and Fréchette (2011).
TEST(Mixture, ReproducesPublishedShares) {
  const auto file = shared_path("data/strategy-shares/choices.csv");
  SKIP_WITHOUT(file);
  const std::map<std::string, std::array<double, 7>> published = {
      {"D5R32", {.920, 0, 0, .080, 0, 0, .0595}},
      {"D5R40", {.783, .078, .040, .098, 0, 0, .1362}},
      {"D5R48", {.533, .072, 0, .376, .019, 0, .0883}},
      {"D75R32", {.648, 0, 0, .352, 0, 0, .0963}},
      {"D75R40", {.109, .296, .267, .327, 0, 0, .0913}},
      {"D75R48", {0, .079, .116, .561, 0, .244, .0296}}};
  const auto treatments = read_choices(file);
  for (const auto& [name, expected] : published) {
    const Players& players = treatments.at(name);
    double low = 0.01;
    double high = 0.3;
    while (high - low > 1e-4) {
      const double third = (high - low) / 3;
      const bool rising = fit_with(players, low + third).log_likelihood <
                          fit_with(players, high - third).log_likelihood;
      (rising ? low : high) += rising ? third : -third;
    }
    EXPECT_NEAR(low, expected[6], 5e-4) << name;
    const auto shares = fit_with(players, low).shares;
    for (int s = 0; s < 6; ++s)
      EXPECT_NEAR(shares[s], expected[s], 0.002) << name << ", strategy " << s;
  }
}

// With nobody in doubt, a share is a binomial proportion: 30 of 100 gives 0.21 to 0.39.
TEST(Mixture, IntervalsMatchTheBinomial) {
  Likelihoods table;
  Likelihoods::Rows people(100, table.add({0, 1}));
  std::fill_n(people.begin(), 30, table.add({1, 0}));
  const Estimate share = mixture_shares(table, people).front();
  EXPECT_NEAR(share.value, 0.3, 1e-9);
  EXPECT_NEAR(*share.low, 0.21, 0.015);
  EXPECT_NEAR(*share.high, 0.39, 0.015);
  EXPECT_EQ(mixture_shares(table, {0}).front().low, std::nullopt);
}

RunningMean mean_of(const std::vector<double>& values) {
  RunningMean running;
  for (const double value : values) running.add(value);
  return running;
}

// Agreement 35/50; by chance 0.5 × 0.6 + 0.5 × 0.4 = 0.5; so kappa is 0.4.
TEST(Agreement, KappaMatchesAWorkedTable) {
  std::vector<std::pair<std::string, std::string>> labels(20, {"yes", "yes"});
  EXPECT_EQ(agreement_of(labels).kappa, std::nullopt);
  labels.resize(25, {"yes", "no"});
  labels.resize(35, {"no", "yes"});
  labels.resize(50, {"no", "no"});
  EXPECT_DOUBLE_EQ(*agreement_of(labels).share_agreed, 0.7);
  EXPECT_DOUBLE_EQ(*agreement_of(labels).kappa, 0.4);
}

// From R: t.test(c(.2, .4, .5, .7))$conf.int and quantile(c(1, 2, 4, 8), .9).
TEST(Summary, MatchesR) {
  const Estimate estimate = *mean_of({.2, .4, .5, .7}).as_proportion();
  EXPECT_NEAR(*estimate.low, 0.1187605, 1e-6);
  EXPECT_NEAR(*estimate.high, 0.7812395, 1e-6);
  EXPECT_DOUBLE_EQ(*quantile({8, 1, 4, 2}, 0.9), 6.8);
  EXPECT_EQ(mean_of({.5}).as_proportion()->low, std::nullopt);
  EXPECT_EQ(mean({}), std::nullopt);
}

}  // namespace
}  // namespace ludus::testing
