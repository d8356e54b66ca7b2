// Fifteen, Jam and Hot, which are noughts and crosses in disguise.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>

#include "engine/games/catalogue.h"
#include "engine/play/taps.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Disguises, EveryStrategyChoosesAsItDoesInNoughtsAndCrosses) {
  const std::map<std::string, std::string> numbers = {{"a1", "6"}, {"b1", "1"}, {"c1", "8"},
                                                      {"a2", "7"}, {"b2", "5"}, {"c2", "3"},
                                                      {"a3", "2"}, {"b3", "9"}, {"c3", "4"}};
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const auto plain = play_after("noughts-and-crosses");
    const auto disguised = play_after(std::array{"fifteen", "jam", "hot"}[round % 3]);
    while (!plain->over()) {
      for (const std::string& strategy : plain->game().strategy_ids()) {
        MoveTexts expected;
        for (const auto& cell : strategy_moves(*plain, strategy)) expected.insert(numbers.at(cell));
        EXPECT_EQ(strategy_moves(*disguised, strategy), expected) << strategy;
      }
      const std::string cell = plain->random_move(random);
      plain->apply(cell);
      disguised->apply(numbers.at(cell));
    }
    EXPECT_EQ(disguised->outcome().winner, plain->outcome().winner);
  }
}

TEST(Disguises, HighestCardGivesWayToAWin) {
  EXPECT_EQ(chosen_by("highest-card", "fifteen", "", "9"), MoveTexts{"8"});
  EXPECT_EQ(chosen_by("highest-card", "fifteen", "", "9 8 5 7"), MoveTexts{"1"});
}

TEST(Disguises, AWinIsExplainedInTheGamesOwnTerms) {
  const auto description = [](const char* game, const char* moves) {
    const auto play = play_after(game, "", moves);
    return play->scene(1, numbered_players(play->game())).description;
  };
  EXPECT_THAT(description("fifteen", "2 1 9 3 4"), HasSubstr("2+4+9 = 15"));
  EXPECT_THAT(description("hot", "6 1 7 3 2"), HasSubstr("TIED, HOT and TANK"));
  EXPECT_THAT(description("hot", "6 1 7 3 2"), HasSubstr("T in all three"));
  EXPECT_THAT(description("jam", ""), HasSubstr("Road 5 joins Birch, Elm, Hazel, Fir."));
}

TEST(Disguises, NothingSaidGivesTheSquareAway) {
  for (const char* id : {"fifteen", "jam", "hot"}) {
    EXPECT_TRUE(std::ranges::is_sorted(play_after(id)->moves())) << id;
    for (const StrategyInfo& strategy : open_game(id)->strategies()) {
      for (const char* word : {"square", "corner", "centre", " line"}) {
        EXPECT_THAT(strategy.sentence + strategy.next_question, Not(HasSubstr(word))) << id;
      }
    }
  }
  EXPECT_THAT(refusal("hot", "board=xxxoo----"), HasSubstr("finished game"));
}

TEST(Disguises, HotShowsNoNumbers) {
  const auto play = play_after("hot", "", "5");
  for (const Shape& shape : play->scene(2, numbered_players(play->game())).shapes) {
    if (shape.id.starts_with("player")) continue;
    EXPECT_EQ(shape.text.find_first_of("123456789"), std::string::npos) << shape.id;
  }
}

}  // namespace
}  // namespace ludus::testing
