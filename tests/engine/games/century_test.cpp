#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "engine/games/catalogue.h"
#include "engine/play/opponent.h"
#include "tests/support/errors.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;

std::unique_ptr<Play> century_at(int total) {
  auto play = play_after("century");
  for (; total > 0; total -= 10) play->apply(std::to_string(std::min(total, 10)));
  return play;
}

TEST(Century, LadderStrategiesSpeakOnlyWithinTheirReach) {
  EXPECT_EQ(strategy_moves(*century_at(93), "finish"), MoveTexts{"7"});
  EXPECT_EQ(strategy_moves(*century_at(83), "finish"), MoveTexts{});
  EXPECT_EQ(strategy_moves(*century_at(83), "last-1"), MoveTexts{"6"});
  EXPECT_EQ(strategy_moves(*century_at(74), "last-1"), MoveTexts{});
  EXPECT_EQ(strategy_moves(*century_at(74), "last-2"), MoveTexts{"4"});
  EXPECT_EQ(strategy_moves(*century_at(62), "last-2"), MoveTexts{});
  EXPECT_EQ(strategy_moves(*century_at(62), "last-3"), MoveTexts{"5"});
  EXPECT_EQ(strategy_moves(*century_at(50), "last-3"), MoveTexts{});
  EXPECT_EQ(strategy_moves(*century_at(50), "optimal"), MoveTexts{"6"});
}

TEST(Century, HabitsGiveWayToAnImmediateWin) {
  const std::map<std::string, std::string> after_13 = {{"largest", "10"},
                                                       {"smallest", "1"},
                                                       {"copy", "3"},
                                                       {"complement", "8"},
                                                       {"round-numbers", "7"}};
  for (const auto& [habit, move] : after_13) {
    EXPECT_EQ(strategy_moves(*century_at(13), habit), MoveTexts{move}) << habit;
    EXPECT_EQ(strategy_moves(*century_at(94), habit), MoveTexts{"6"}) << habit;
  }
}

TEST(Century, SentencesNameTheLadderOfTheGameInHand) {
  const auto sentence = [](const char* options) {
    const auto game = open_game("century", options);
    return game->strategies()[*game->find_strategy("last-1")].sentence;
  };
  EXPECT_EQ(sentence(""), "Goes to 89.");
  EXPECT_EQ(sentence("target=65 max=5"), "Goes to 59.");
  EXPECT_EQ(open_game("century")->strategies().size(), 11U);
}

TEST(Century, GradesSayWhatAMoveCost) {
  EXPECT_EQ(century_at(83)->grade("6").grade, Grade::best);
  EXPECT_EQ(century_at(83)->grade("5").loss, 2);
  EXPECT_DOUBLE_EQ(century_at(83)->grade("5").random_accuracy, 0.1);
  EXPECT_EQ(century_at(89)->grade("5").grade, Grade::neutral);
}

TEST(Opponents, FallibleFindsTheOneWinningMoveAtItsRatePlusLuck) {
  const auto play = play_after("century");
  const Opponent fallible{"fallible", play->game().info().fallible_rate};
  Random random(1);
  int best = 0;
  for (int i = 0; i < 10'000; ++i) best += fallible.choose_move(*play, random) == "1" ? 1 : 0;
  EXPECT_NEAR(best / 10'000.0, 0.3 + 0.7 * 0.1, 0.015);
  EXPECT_THAT(error_from([&] { check_opponent(play->game(), "perfekt"); }), HasSubstr("'perfect'"));
}

}  // namespace
}  // namespace ludus::testing
