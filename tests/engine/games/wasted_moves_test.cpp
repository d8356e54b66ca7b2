// In a search, a move that can neither teach nor succeed is an error, even with nothing left to
// learn.

#include <gtest/gtest.h>

#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

const std::string hidden_grid = "bbrrbbrrggyyggyy";
const std::string wrong_grid = "bbbbrrrrggggyyyy";

TEST(WastedMoves, InHurkleEachGuessAgainstTheCluesIsAnErrorOnceOnePointIsLeft) {
  // Due east of (6, 3), and due west of (8, 3).
  const auto play = play_after("hurkle", "", "x7y3 x6y3 x8y3");
  for (const char* guess : {"x0y0", "x9y9", "x7y4", "x6y3", "x0y0"}) {
    const Grading grading = play->grade(guess);
    EXPECT_EQ(grading.grade, Grade::error) << guess;
    EXPECT_TRUE(grading.value.contradicts_clues) << guess;
    EXPECT_DOUBLE_EQ(grading.random_accuracy, 1.0 / 100);
    play->apply(guess);
  }
  EXPECT_EQ(play->grade("x7y3").grade, Grade::best);
}

TEST(WastedMoves, InHigherOrLowerToo) {
  const auto play = play_after("higher-or-lower", "", "x70 x69 x71");
  EXPECT_EQ(play->grade("x69").grade, Grade::error);
  EXPECT_EQ(best_moves(*play), MoveTexts{"x70"});
}

TEST(WastedMoves, InColoursRepeatingAWrongGridIsAnError) {
  for (const char* questions : {" ", " row1 row2 row3 col1 col2 col3 "}) {
    const auto play = play_after("colours", "points=12", hidden_grid + questions + wrong_grid);
    EXPECT_EQ(play->grade(wrong_grid).grade, Grade::error) << questions;
  }
}

TEST(WastedMoves, InColoursAQuestionOnTheLastPointLosesForSure) {
  const auto play = play_after("colours", "points=2", hidden_grid + " row1");
  EXPECT_EQ(play->grade("col1").grade, Grade::error);
  EXPECT_FALSE(play->grade("col1").value.already_answered);
  EXPECT_EQ(play->grade(wrong_grid).grade, Grade::error);
  EXPECT_EQ(play->grade(hidden_grid).grade, Grade::best);
}

TEST(WastedMoves, InPicoCentroTheLastGuessMustFitTheClues) {
  // 12 scores nothing, so any two of the other eight digits fit, and 13 cannot be right.
  const auto play = play_after("pico-centro", "digits=2 guesses=2", "n34 n12");
  EXPECT_EQ(play->grade("n13").grade, Grade::error);
  EXPECT_EQ(play->grade("n13").value.worth, 0);
  EXPECT_EQ(play->grade("n56").grade, Grade::best);
  EXPECT_DOUBLE_EQ(play->grade("n56").random_accuracy, 8 * 7 / 100.0);
  // Both digits are right but out of place, which leaves one number.
  const auto known = play_after("pico-centro", "digits=2", "n34 n43");
  EXPECT_EQ(known->grade("n43").grade, Grade::error);
  EXPECT_EQ(best_moves(*known), MoveTexts{"n34"});
}

TEST(WastedMoves, InDesignerGivingUpIsAnErrorEvenWithEverySquareSeen) {
  const auto play = play_after("designer", "size=3", "cdcsssddd a1 b1 c1 a2 b2 c2 a3 b3 c3");
  EXPECT_EQ(play->grade("giveup").grade, Grade::error);
  EXPECT_EQ(play->grade("cdcsssddd").grade, Grade::best);
}

TEST(WastedMoves, InFleetASureMissIsAnErrorWhenOnlySureHitsAreLeft) {
  // The one ship, of three, has been hit twice along the bottom row.
  const auto play = play_after("fleet", "pieces=3 size=4 players=1", "hx0y0 x0y0 x1y0");
  EXPECT_EQ(play->grade("x3y3").grade, Grade::error);
  EXPECT_EQ(best_moves(*play), MoveTexts{"x2y0"});
}

TEST(WastedMoves, InBlackBoxARayIsAnErrorOnceTheLayoutIsKnown) {
  const auto play = play_after("black-box", "size=3 atoms=1", "b2 p1 p2 p3 p4 p5 p6 p7 p8");
  EXPECT_EQ(play->grade("p9").grade, Grade::error);
  EXPECT_EQ(play->grade("a1").grade, Grade::error);
  EXPECT_EQ(best_moves(*play), MoveTexts{"b2"});
}

}  // namespace
}  // namespace ludus::testing
