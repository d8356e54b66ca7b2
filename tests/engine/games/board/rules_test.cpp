// Rules and strategies, in positions worked out by hand.

#include <gmock/gmock.h>

#include "engine/core/cell.h"
#include "engine/games/board/hex/search.h"
#include "engine/games/catalogue.h"
#include "engine/play/taps.h"
#include "tests/support/errors.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(LGame, AThirdRepetitionIsADraw) {
  const std::string there_and_back = "c1d1c2c3 b2b3a4b4 b1c1c2c3 b2b3b4c4 ";
  EXPECT_FALSE(play_after("l-game", "", there_and_back)->over());
  const auto play = play_after("l-game", "", there_and_back + there_and_back);
  ASSERT_TRUE(play->over());
  EXPECT_EQ(play->outcome().winner, 0);
}

TEST(LGame, OpensWithFivePlacesForTheLAndThirteenChoicesAfterEach) {
  const auto play = play_after("l-game");
  EXPECT_EQ(play->move_count(), 65U);
  const auto taps = taps_for_moves(*play).at("c1d1c2c3");
  EXPECT_THAT(taps, ::testing::IsSupersetOf({"flip", "done"}));
}

TEST(Morris, AManInAMillIsSafeUnlessAllAre) {
  const auto one_loose = play_after("morris", "", "b2 a7 d2 d7 e4 g7xe4 c5 a1");
  EXPECT_TRUE(one_loose->legal_text("f2xa1"));
  EXPECT_FALSE(one_loose->legal_text("f2xa7"));
  EXPECT_FALSE(one_loose->legal_text("f2"));
  EXPECT_TRUE(play_after("morris", "", "b2 a7 d2 d7 e4 g7xe4")->legal_text("f2xa7"));
}

TEST(Morris, EachBoardHasItsPointsAndLines) {
  EXPECT_EQ(play_after("morris", "men=6")->move_count(), 16U);
  EXPECT_TRUE(play_after("morris", "men=12", "a1 d7 b2 g4")->legal_text("c3xd7"));
  EXPECT_TRUE(play_after("morris", "men=9", "a1 d7 b2 g4")->legal_text("c3"));
}

TEST(Morris, AThirdRepetitionIsADraw) {
  const std::string placed = "a1 b1 c1 a2 b3 c2 ";
  const std::string there_and_back = "b3a3 c2c3 a3b3 c3c2 ";
  EXPECT_FALSE(play_after("morris", "men=3", placed + there_and_back)->over());
  const auto play = play_after("morris", "men=3", placed + there_and_back + there_and_back);
  ASSERT_TRUE(play->over());
  EXPECT_EQ(play->outcome().winner, 0);
}

TEST(Morris, FiftyMovesEachWithNoMillIsADraw) {
  int longest = 0;
  for (int seed = 0; seed < 10; ++seed) {
    Random random(seed);
    int since_mill = 0;
    for (const auto play = play_after("morris"); !play->over();) {
      const std::string move = play->random_move(random);
      play->apply(move);
      since_mill = move.find('x') == std::string::npos ? since_mill + 1 : 0;
      longest = std::max(longest, since_mill);
    }
  }
  EXPECT_EQ(longest, 100);
}

TEST(Morris, Habits) {
  EXPECT_EQ(chosen_by("block", "morris", "", "a1 d6 d1"), MoveTexts({"g1"}));
  EXPECT_EQ(chosen_by("junctions", "morris", "", ""), MoveTexts({"d2", "b4", "f4", "d6"}));
  EXPECT_EQ(chosen_by("corners", "morris", "men=3", ""), MoveTexts({"a1", "c1", "a3", "c3"}));
  EXPECT_EQ(chosen_by("inner-square", "morris", "", "").size(), 8U);
}

// With two cups of one bead, B would take a's two beads and leave b's one.
TEST(Wari, CapturesTwosAndMustLeaveTheOtherPlayerSomething) {
  const auto play = play_after("wari", "cups=2 beads=1", "B");
  EXPECT_EQ(play->narration(0), "sowed 1 bead from cup B, and won 2.");
  EXPECT_EQ(chosen_by("greedy", "wari", "cups=2 beads=1", ""), MoveTexts({"B"}));
  // With two beads in each, B would make both far cups three.
  EXPECT_THAT(play_after("wari", "cups=2 beads=2")->moves(), ElementsAre("A"));
  EXPECT_EQ(play_after("wari", "cups=2 beads=2 rules=abapa", "B")->narration(0),
            "sowed 2 beads from cup B.");
  EXPECT_EQ(chosen_by("hoard", "wari", "", ""), MoveTexts({"A", "B", "C", "D", "E"}));
}

TEST(DotsAndBoxes, Habits) {
  EXPECT_EQ(chosen_by("split-middle", "dots-and-boxes", "rows=2 cols=2", ""),
            MoveTexts({"b1b2", "b2b3"}));
  EXPECT_EQ(chosen_by("edges-first", "dots-and-boxes", "", "").size(), 12U);
  EXPECT_EQ(chosen_by("corners-first", "dots-and-boxes", "", "").size(), 8U);
  EXPECT_EQ(chosen_by("no-third-side", "dots-and-boxes", "rows=1 cols=2", "a1b1 a1a2"),
            MoveTexts({"b1c1", "b2c2", "c1c2"}));
}

// Two rows of three boxes are two chains. One box of the first has been taken.
TEST(DotsAndBoxes, ADoubleDealerLeavesTheLastTwoBoxes) {
  const auto play = play_after("dots-and-boxes", "rows=2 cols=3",
                               "a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 c3d3 a1a2 b1b2");
  EXPECT_EQ(best_moves(*play), MoveTexts({"d1d2"}));
  EXPECT_EQ(strategy_moves(*play, "double-deal"), MoveTexts({"d1d2"}));
  EXPECT_EQ(strategy_moves(*play, "shortest-chain"), MoveTexts({"c1c2"}));
}

TEST(Dominoes, Habits) {
  EXPECT_EQ(chosen_by("mirror", "dominoes", "", "a1b1"), MoveTexts({"c4d4"}));
  EXPECT_EQ(chosen_by("centre-then-mirror", "dominoes", "rows=3 cols=4", ""), MoveTexts({"b2c2"}));
  EXPECT_THAT(taps_for_moves(*play_after("dominoes")).at("a1a2"), ElementsAre("turn", "a1"));
}

// The I, L, O, S and T have 36, 160, 25, 80 and 80 places on 6 by 6.
TEST(CoverUp, EachPieceTurnsAndFlipsAndIsUsedOnce) {
  EXPECT_EQ(play_after("cover-up")->move_count(), 381U);
  EXPECT_FALSE(play_after("cover-up", "", "a1b1c1d1 a6b6c6d6")->legal_text("a3b3c3d3"));
  EXPECT_EQ(chosen_by("awkward-first", "cover-up", "", "").size(), 25U);
  EXPECT_EQ(chosen_by("middle-first", "cover-up", "", ""), MoveTexts({"c3d3c4d4"}));
}

TEST(CoverUp, PentominoesAreDealtOrDrafted) {
  EXPECT_EQ(play_after("cover-up", "pieces=pentominoes")->move_count(), 924U);
  const auto play =
      play_after("cover-up", "pieces=pentominoes share=draft", "x f i l n p t u v w y z");
  EXPECT_TRUE(play->legal_text("b1a2b2c2b3"));
  EXPECT_FALSE(play->legal_text("b1c1a2b2b3"));
}

TEST(FoxAndGeese, GeeseGoOnlyForwardsAndTheFoxStartsOnADarkSquare) {
  EXPECT_THAT(play_after("fox-and-geese")->moves(), ElementsAre("e8d7", "e8f7"));
  EXPECT_FALSE(play_after("fox-and-geese", "", "e8d7 b1a2 d7e8")->legal_text("a2b1"));
  EXPECT_EQ(chosen_by("restore-line", "fox-and-geese", "", "e8d7 b1a2 d7e8"),
            MoveTexts({"d1c2", "f1e2", "h1g2"}));
  EXPECT_THAT(error_from([] { open_game("fox-and-geese", "fox=b8"); }),
              HasSubstr("Choose a8, c8, e8 or g8"));
}

TEST(Hex, TheSwapReflectsTheFirstStone) {
  const auto play = play_after("hex", "size=3 swap=true", "b1 swap");
  EXPECT_TRUE(play->legal_text("b1"));
  EXPECT_FALSE(play->legal_text("a2"));
  EXPECT_FALSE(play->legal_text("swap"));
}

TEST(Hex, TheLargestBoardJoinsUpButDoesNotWrapRound) {
  // The first player goes down the short diagonal, and the second along the top row.
  std::string moves;
  for (int row = 1; row <= 18; ++row)
    moves += cell_name(19 - row, row - 1) + " " + cell_name(row - 1, 0) + " ";
  const auto play = play_after("hex", "size=19", moves);
  EXPECT_EQ(strategy_moves(*play, "finish"), MoveTexts({"a19", "b19"}));
  EXPECT_TRUE(play->grade("a19").value.certainty == Certainty::exact);
  play->apply("a19");
  EXPECT_TRUE(play->over());
  EXPECT_EQ(play->outcome().winner, 1);
  EXPECT_EQ(chosen_by("block-in-front", "hex", "size=19", "s7"), MoveTexts({"s6", "r8", "s8"}));
  EXPECT_EQ(chosen_by("block-in-front", "hex", "size=13", "a13"), MoveTexts({"a12", "b12"}));
  EXPECT_EQ(play_after("hex", "size=13")->move_count(), 169U);
  EXPECT_FALSE(play_after("hex", "size=13")->legal_text("n1"));
  EXPECT_FALSE(play_after("hex", "size=13 swap=true", "b13 swap")->legal_text("m2"));
}

TEST(Hex, AnOpeningOnALargeBoardIsNotGraded) {
  const Grading grading = play_after("hex", "size=13")->grade("g7");
  EXPECT_EQ(grading.grade, Grade::ungraded);
  EXPECT_FALSE(grading.exact);
}

// The published result for 4 by 4, from the code that large boards use.
TEST(Hex, LargeSetsOfCellsProveTheSameOpenings) {
  const hex::Grid<hex::LargeCells> grid(4);
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) {
      const auto stones = hex::with_stone<hex::LargeCells>({}, 0, 19 * row + column);
      EXPECT_EQ(hex::Prover(grid, 1'000'000).prove(stones, 1).value().mover_wins, row + column != 3)
          << cell_name(column, row);
    }
  }
}

// With a stone on every third cell, each is bridged to six others, and there are 121 groups.
TEST(Hex, AChainOfBridgesIsFoundAmongManyStones) {
  using hex::LargeCells;
  const hex::Grid<LargeCells> grid(19);
  hex::Stones<LargeCells> stones = {};
  for (int row = 0; row < 19; ++row) {
    for (int column = row % 3; column < 19; column += 3)
      stones = hex::with_stone(stones, 0, 19 * row + column);
  }
  const auto proof = hex::Prover(grid, 1000).prove(stones, 0);
  ASSERT_TRUE(proof);
  EXPECT_TRUE(proof->mover_wins);
}

TEST(Hex, Habits) {
  EXPECT_EQ(chosen_by("race", "hex", "size=5", "c3 a1"), MoveTexts({"c2", "c4"}));
  EXPECT_EQ(chosen_by("block-in-front", "hex", "size=5", "c3"),
            MoveTexts({"c2", "d2", "b4", "c4"}));
  EXPECT_EQ(chosen_by("bridges", "hex", "size=5", "b2 e5 c3 c2"), MoveTexts({"b3"}));
}

TEST(CubeNoughts, ALineThroughTheMiddleWins) {
  const std::string three = "a1z1 b1z1 b2z2 c1z1 c3z3";
  EXPECT_EQ(chosen_by("win-and-block", "cube-noughts", "", three), MoveTexts({"d4z4"}));
  EXPECT_EQ(play_after("cube-noughts", "", three + " a4z1 d4z4")->outcome().winner, 1);
  EXPECT_THAT(error_from([] { open_game("cube-noughts", "board=xo"); }), HasSubstr("64 of x, o"));
}

}  // namespace
}  // namespace ludus::testing
