// Subgame and Multigame: values found by other programs, and strategies in worked positions.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <unordered_map>

#include "engine/play/taps.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;

// Over every run of spins, for a strategy that always names one box.
double mean_answer(const Play& play, std::size_t strategy,
                   std::unordered_map<std::uint64_t, double>& known) {
  if (play.over()) return play.outcome().scores[0];
  if (known.contains(play.position_key())) return known[play.position_key()];
  Random unused(0);
  double total = 0;
  for (const std::string& spin : play.moves()) {
    const auto next = play.clone();
    next->apply(spin);
    next->apply(next->strategy_move(strategy, unused).value());
    total += mean_answer(*next, strategy, known);
  }
  return known[play.position_key()] = total / 9;
}

TEST(Digits, BestPlayAndThe1986TablesHaveTheKnownAverages) {
  const struct {
    const char* game;
    const char* options;
    double best;
    double table;
  } rows[] = {{"subgame", "", 783.5706, 756.4161},
              {"subgame", "goal=low", -216.4294, 239.2487},
              {"multigame", "level=1", 371.4815, 366.3333},
              {"multigame", "level=2", 4520.4691, 4467.2318},
              {"multigame", "level=3", 53783.9291, 53031.1820}};
  for (const auto& row : rows) {
    SCOPED_TRACE(fmt::format("{} {}", row.game, row.options));
    const auto play = play_after(row.game, row.options);
    std::unordered_map<std::uint64_t, double> known;
    EXPECT_NEAR(play->solve().value.worth, row.best, 5e-5);
    EXPECT_NEAR(mean_answer(*play, *play->game().find_strategy("table-1986"), known), row.table,
                5e-5);
  }
}

TEST(Subgame, TheBestFirstBoxesAreTheKnownOnes) {
  const std::string boxes = "ddeecbbaa";
  for (int digit = 1; digit <= 9; ++digit) {
    EXPECT_EQ(best_moves(*play_after("subgame", "", fmt::format("d{}", digit))),
              MoveTexts{boxes.substr(digit - 1, 1)});
  }
}

TEST(Subgame, StrategiesPlaceADigitAsDescribed) {
  EXPECT_EQ(chosen_by("left-to-right", "subgame", "", "d9 a d1"), MoveTexts{"b"});
  EXPECT_EQ(chosen_by("high-on-top", "subgame", "", "d9 a d7"), (MoveTexts{"b", "c"}));
  EXPECT_EQ(chosen_by("high-on-top", "subgame", "goal=low", "d7"), (MoveTexts{"d", "e"}));
  EXPECT_EQ(chosen_by("high-on-top", "subgame", "", "d5"), MoveTexts{});
  EXPECT_EQ(chosen_by("play-safe", "subgame", "", "d6"), MoveTexts{"a"});
  EXPECT_EQ(chosen_by("play-safe", "subgame", "", "d4"), MoveTexts{"d"});
  EXPECT_EQ(chosen_by("gamble", "subgame", "", "d6"), MoveTexts{"c"});
  EXPECT_EQ(chosen_by("gamble", "subgame", "", "d4"), MoveTexts{"e"});
  EXPECT_EQ(chosen_by("gamble", "subgame", "", "d8"), MoveTexts{"a"});
}

TEST(Multigame, BiggestLeftmostGoesByColumn) {
  EXPECT_EQ(chosen_by("biggest-leftmost", "multigame", "", "d9"), MoveTexts{"b"});
  EXPECT_EQ(chosen_by("optimal", "multigame", "", "d9"), MoveTexts{"d"});
  EXPECT_EQ(chosen_by("biggest-leftmost", "multigame", "level=3", "d9 a d8"),
            (MoveTexts{"b", "e"}));
  EXPECT_EQ(chosen_by("biggest-leftmost", "multigame", "level=3", "d2"), (MoveTexts{"c", "d"}));
}

TEST(Digits, TheBestAnswerWinsAndATieDraws) {
  const Outcome alone = play_after("subgame", "", "d7 a d3 e d9 b d1 d d4 c")->outcome();
  EXPECT_EQ(alone.scores, std::vector{794.0 - 13});
  EXPECT_EQ(alone.winner, 1);
  const std::string moves = "d9 b d d5 d b d2 c c";
  const Outcome high = play_after("multigame", "players=2", moves)->outcome();
  EXPECT_EQ(high.scores, (std::vector{92.0 * 5, 52.0 * 9}));
  EXPECT_EQ(high.winner, 2);
  const Outcome low = play_after("multigame", "players=2 goal=low", moves)->outcome();
  EXPECT_EQ(low.winner, 1);
  EXPECT_TRUE(low.low_score_is_better);
  EXPECT_EQ(play_after("multigame", "players=2", "d9 b b d5 d d d2 c c")->outcome().winner, 0);
}

TEST(Digits, NobodyCanCopyAChoiceBeforeMakingTheirOwn) {
  const auto one = play_after("subgame", "players=2", "d7 a");
  const auto other = play_after("subgame", "players=2", "d7 e");
  const auto names = numbered_players(one->game());
  EXPECT_TRUE(one->scene(2, names) == other->scene(2, names));
  EXPECT_EQ(one->narration(1), other->narration(1));
  one->apply("b");
  EXPECT_THAT(one->scene(2, names).description, HasSubstr("Player 1: 7 blank blank"));
}

TEST(Digits, ASpinnerNeedsDifferentDigits) {
  EXPECT_THAT(refusal("subgame", "digits=3,3"), HasSubstr("2 to 9 different digits"));
  EXPECT_THAT(refusal("multigame", "players=5"), HasSubstr("from 1 to 4"));
}

}  // namespace
}  // namespace ludus::testing
