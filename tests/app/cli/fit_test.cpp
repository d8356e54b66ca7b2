#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "tests/app/workspace.h"
#include "tests/support/untidy_century.h"

namespace ludus::testing {
namespace {

class Fit : public Workspace {
 protected:
  nlohmann::json fit_of(const std::filesystem::path& games) {
    ludus({"new", study});
    ludus({"import", "games", study, games, "--add-pupils"});
    return nlohmann::json::parse(ludus({"fit", study, "--json", "--out", folder / "fit.csv"}))
        .at(0);
  }
};

// Ten pupils have one past, and then each makes another of the ten moves.
TEST_F(Fit, AForecastUsesOnlyEarlierMovesAndAddsUpToOne) {
  const auto past = play_century({.rungs = 2, .habit = CenturyChild::fives}, 3, 1);
  std::string table = century_header;
  for (int number = 1; number <= 10; ++number) {
    const std::string pupil = fmt::format("p{}", number);
    table += century_rows(pupil, past) +
             century_rows(pupil, {{false, {7, number}, {900, 100 * number}}});
  }
  const nlohmann::json fit = fit_of(folder.write("games.csv", table));
  const Rows rows = rows_of(folder / "fit.csv");
  std::map<std::string, std::string> earlier;
  std::map<std::string, double> last;
  double bits = 0;
  double total = 0;
  for (const Cells& row : rows) {
    const double probability = std::stod(row.at("probability"));
    bits -= std::log2(probability) / static_cast<double>(rows.size());
    if (row.at("play_number") == "4") {
      EXPECT_EQ(row.at("ply"), "2");
      total += last[row.at("pupil")] = probability;
    } else {
      const auto known =
          earlier.emplace(row.at("play_number") + " " + row.at("ply"), row.at("probability"));
      EXPECT_EQ(known.first->second, row.at("probability"));
    }
  }
  EXPECT_EQ(rows.size(), pupils_column("moves", "ply").size());
  EXPECT_NEAR(total, 1, 1e-9);
  EXPECT_GT(last["p5"], 0.5);
  EXPECT_NEAR(fit.at("bits"), bits, 1e-9);
  EXPECT_LT(fit.at("bits"), fit.at("bits_one_model"));
}

TEST_F(Fit, AStudyWithNoPlaysSaysSo) {
  ludus({"new", study});
  EXPECT_THAT(ludus({"fit", study}), ::testing::HasSubstr("Nobody has played yet."));
}

TEST_F(Fit, RealPeoplesGuessesCostLittleAndTheirLevelsHold) {
  const std::filesystem::path games = shared_path("data/higher-or-lower/games.csv");
  SKIP_WITHOUT(games);
  const nlohmann::json fit = fit_of(games);
  EXPECT_EQ(fit.at("moves"), 16'121);
  EXPECT_NEAR(fit.at("bits_chance"), std::log2(101), 1e-9);
  EXPECT_LE(fit.at("bits"), 4.28);
  EXPECT_GE(fit.at("both_have_level"), 228 / 2);
  EXPECT_GE(fit.at("same_level"), 0.88 * fit.at("both_have_level").get<double>());
}

}  // namespace
}  // namespace ludus::testing
