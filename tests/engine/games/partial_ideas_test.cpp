// The habits and half-found ideas of pupils, in positions worked by hand.

#include <gmock/gmock.h>

#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

TEST(PartialIdeas, MullerNimsHabitsKeepToTheBan) {
  // Odd takes are banned at first, so heap A is out of reach and heap B cannot be emptied.
  EXPECT_EQ(chosen_by("take-fewest", "muller-nim", "heaps=1,5,8 forbid=1", ""),
            (MoveTexts{"b2x0", "b2x1", "c2x0", "c2x1"}));
  EXPECT_EQ(chosen_by("whole-heap", "muller-nim", "heaps=1,5,8 forbid=1", ""),
            (MoveTexts{"b4x0", "b4x1", "c8x0", "c8x1"}));
}

TEST(PartialIdeas, PilesHabitsGiveWayToAWin) {
  EXPECT_EQ(chosen_by("take-one", "piles", "", ""), (MoveTexts{"a1", "b1", "ab1"}));
  EXPECT_EQ(chosen_by("from-both", "piles", "heaps=2,6", ""), (MoveTexts{"ab1", "ab2"}));
  EXPECT_EQ(chosen_by("take-one", "piles", "heaps=4,4", ""), MoveTexts{"ab4"});
  EXPECT_EQ(chosen_by("from-both", "piles", "heaps=0,6", ""), MoveTexts{"b6"});
}

TEST(PartialIdeas, PiecesGoInTheCornersOrAgainstTheLastOne) {
  EXPECT_EQ(chosen_by("corners-first", "dominoes", "", "a1b1 c4d4"),
            (MoveTexts{"c1d1", "d1d2", "a3a4", "a4b4"}));
  EXPECT_EQ(chosen_by("corners-first", "plates", "rows=6 cols=6", "a1b1a2b2"),
            (MoveTexts{"e1f1e2f2", "a5b5a6b6", "e5f5e6f6"}));
  EXPECT_EQ(chosen_by("alongside", "dominoes", "", ""), MoveTexts{});
  // A row's last square is not beside the next row's first.
  EXPECT_EQ(chosen_by("alongside", "dominoes", "rows=2 cols=8", "h1h2"),
            (MoveTexts{"f1g1", "f2g2", "g1g2"}));
  EXPECT_EQ(chosen_by("alongside", "plates", "rows=2 cols=8", "a1b1a2b2"), MoveTexts{"c1d1c2d2"});
}

TEST(PartialIdeas, KeyboardKeepsSafeOrGoesToTheCorners) {
  // After 9, with 13 left: 5 leaves 8 and 8 leaves 5, which the next key takes to 0. The 7 that 6
  // leaves is too much for 2, 3 or 5 to finish, and 8 and 9 go below zero.
  EXPECT_EQ(chosen_by("keep-safe", "keyboard", "start=22", "9"), MoveTexts{"6"});
  EXPECT_EQ(chosen_by("corner-keys", "keyboard", "start=60", "5"), (MoveTexts{"1", "3", "7", "9"}));
  EXPECT_EQ(chosen_by("corner-keys", "keyboard", "start=60", "1"), MoveTexts{});
  // Not a corner, but it makes 0.
  EXPECT_EQ(chosen_by("corner-keys", "keyboard", "start=8", "3"), MoveTexts{"5"});
}

TEST(PartialIdeas, AChessboardHasMoreSquaresThanAreSafe) {
  // From b1, both c1 and b2 have the colour of g7, but just c1 is an even way from it each way.
  EXPECT_EQ(chosen_by("chessboard", "cartesian-dash", "", "a1 b1"), (MoveTexts{"c1", "b2"}));
  EXPECT_EQ(chosen_by("optimal", "cartesian-dash", "", "a1 b1"), MoveTexts{"c1"});
  EXPECT_EQ(chosen_by("chessboard", "cartesian-dash", "", "a1"), MoveTexts{"b2"});
  EXPECT_EQ(chosen_by("chessboard", "cartesian-dash", "rows=3 cols=3", "a1 b1"), MoveTexts{"c1"});
  EXPECT_EQ(chosen_by("last-1", "cartesian-dash", "rows=3 cols=3", "a1 a2"), MoveTexts{"a3"});
}

TEST(PartialIdeas, PyramidsRowsAreKnownBeforeItsBricks) {
  EXPECT_EQ(chosen_by("avoid-second-row", "pyramid", "", "b5 b4 b3"), (MoveTexts{"a3", "c3"}));
  EXPECT_EQ(chosen_by("avoid-second-row", "pyramid", "", "b5 b4"), MoveTexts{});
  EXPECT_EQ(chosen_by("odd-rows", "pyramid", "", "b5"), (MoveTexts{"a5", "c5"}));
  EXPECT_EQ(chosen_by("odd-rows", "pyramid", "", "b5 b4"), (MoveTexts{"a3", "b3"}));
  EXPECT_EQ(chosen_by("optimal", "pyramid", "", "b5 b4"), MoveTexts{"a3"});
}

TEST(PartialIdeas, CountingDownATreeForgetsTheOtherPlayersChoice) {
  // The nearest leaves are 1, 2 and 3 steps below a2, b2 and c2. At b2 the other player can turn
  // off to a leaf 3 steps below.
  const std::string tree = "tree=((*),((*),((*))),(((*))))";
  EXPECT_EQ(chosen_by("keep-safe", "tree", tree, ""), (MoveTexts{"b2", "c2"}));
  EXPECT_EQ(chosen_by("count-steps", "tree", tree, ""), MoveTexts{"b2"});
  EXPECT_LT(play_after("tree", tree)->solve().value.worth, 0);
  EXPECT_EQ(chosen_by("count-steps", "tree", tree + " misere=true", ""), MoveTexts{"a2"});
  // In the misère game a leaf loses, and so does a fork with a step to one that has only leaves.
  EXPECT_EQ(chosen_by("keep-safe", "tree", "tree=(*,((*)),(((*)))) misere=true", ""),
            MoveTexts{"c2"});
}

TEST(PartialIdeas, GraphPathKeepsAwayFromADeadEnd) {
  const std::string line = "edges=a1b1c1d1e1f1";
  EXPECT_EQ(chosen_by("keep-safe", "graph-path", line, "c1"), MoveTexts{"d1"});
  EXPECT_EQ(chosen_by("keep-safe", "graph-path", line, "b1"), MoveTexts{"a1"});
}

TEST(PartialIdeas, SproutsCountsTheEndsThatAreNotShutAway) {
  // A second line leaves four ends, and after a first that joins a to b none can be shut away.
  EXPECT_EQ(chosen_by("count-ends", "sprouts", "dots=2", "ab"), MoveTexts{});
  // After a loop from a, there are three ends at b and one each at a and c. Joining a to c outside
  // the loop keeps four. Doing so inside shuts the new dot in, and leaves just the three of b.
  const auto play = play_after("sprouts", "dots=2", "aa");
  const MoveTexts counted = strategy_moves(*play, "count-ends");
  ASSERT_EQ(counted.size(), 1U);
  EXPECT_THAT(*counted.begin(), ::testing::MatchesRegex("a.c."));
  play->apply(*counted.begin());
  EXPECT_EQ(play->moves(), std::vector<std::string>{"bb"});
}

TEST(PartialIdeas, SubgamesSureDigitsAreTheHighestAndLowest) {
  EXPECT_EQ(chosen_by("sure-digits", "subgame", "", "d9 a d8"), MoveTexts{"b"});
  EXPECT_EQ(chosen_by("sure-digits", "subgame", "", "d2"), MoveTexts{"d"});
  EXPECT_EQ(chosen_by("sure-digits", "subgame", "goal=low", "d2"), MoveTexts{"a"});
  EXPECT_EQ(chosen_by("sure-digits", "subgame", "", "d7"), MoveTexts{});
  EXPECT_EQ(chosen_by("sure-digits", "subgame", "", "d3"), MoveTexts{});
}

TEST(PartialIdeas, PicoCentrosDigitsAreFoundBeforeTheirOrder) {
  // 258 scores Pico 3 and Centro 1 against 285.
  EXPECT_EQ(chosen_by("right-digits", "pico-centro", "", "n285 n258"),
            (MoveTexts{"n285", "n528", "n582", "n825", "n852"}));
  EXPECT_EQ(chosen_by("all-clues", "pico-centro", "", "n285 n258"),
            (MoveTexts{"n285", "n528", "n852"}));
}

TEST(PartialIdeas, ColoursIsGuessedAfterTwoQuestions) {
  Random random(1);
  const auto play = play_after("colours", "");
  const std::string secret = play->random_move(random);
  play->apply(secret);
  const std::size_t early = play->game().find_strategy("guess-early").value();
  const auto support = [&](const std::string& move) {
    return play->evidence(move).strategies[early];
  };
  play->apply("row1");
  EXPECT_EQ(support("row2").size, 7);
  EXPECT_FALSE(support(secret).chosen);
  play->apply("row2");
  EXPECT_EQ(support(secret).size, 1);
  EXPECT_TRUE(support(secret).chosen);
}

TEST(PartialIdeas, BlackBoxIsGuessedWhenFewLayoutsFit) {
  // The first ray runs along the top row. Going straight through clears the top two rows, which
  // leaves 8 squares for one atom on 4 by 4, and 15 on 5 by 5.
  const auto guesses = [](const std::string& options) {
    const auto play = play_after("black-box", options, "d4 p1");
    return play->evidence("d4")
        .strategies[play->game().find_strategy("guess-early").value()]
        .chosen;
  };
  EXPECT_TRUE(guesses("size=4 atoms=1"));
  EXPECT_FALSE(guesses("size=5 atoms=1"));
  EXPECT_FALSE(guesses("size=4 atoms=1 guesses=1"));
}

TEST(PartialIdeas, HanoisTwoDiscsGoTogetherButMayGoAnywhere) {
  EXPECT_EQ(chosen_by("two-discs", "hanoi", "discs=2", ""), MoveTexts{"ab"});
  EXPECT_EQ(chosen_by("two-discs", "hanoi", "discs=3", ""), MoveTexts{});
  EXPECT_EQ(chosen_by("sub-towers", "hanoi", "discs=3", ""), MoveTexts{"ac"});
  EXPECT_EQ(chosen_by("two-discs", "hanoi", "discs=3", "ac ab"), MoveTexts{"cb"});
}

TEST(PartialIdeas, SortingSeesACardThatIsOneStepFromHome) {
  // In 4,6,2,5,1,3 that is the 2, in the third place, and the 5, in the fourth.
  EXPECT_EQ(chosen_by("one-step-home", "sorting", "", ""), (MoveTexts{"bc", "de"}));
  EXPECT_EQ(chosen_by("one-step-home", "sorting", "move=any-two", ""), (MoveTexts{"bc", "de"}));
  EXPECT_EQ(chosen_by("one-step-home", "sorting", "start=3,4,1,2", ""), MoveTexts{});
}

}  // namespace
}  // namespace ludus::testing
