// Feedback, `winnable` and their warnings, in positions whose values are known.

#include <gmock/gmock.h>

#include "engine/games/catalogue.h"
#include "engine/play/longest_defence.h"
#include "protocols/model/plan.h"
#include "tests/protocols/steps/at_play.h"
#include "tests/support/errors.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

std::string hint_after(const std::string& game, const std::string& moves, int seed = 1) {
  AtPlay pupil(game + "starts = 'pupil'\nfeedback = 'hints'", 1, seed);
  pupil.move(moves);
  pupil.press("hint");
  return pupil.screen().message;
}

std::vector<std::string> warnings_for(const std::string& lines) {
  return design_warnings(protocol_with_step("kind = 'play'\n" + lines));
}

// In an L with equal arms, each bite is answered by its mirror image, so the least lasts longest.
TEST(Hint, InALostPositionHoldsOutLongestAndIsNeverThePoison) {
  const auto play = play_after("chomp", "rows=4 cols=4", "b2");
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Defence defence = longest_defence(*play, random);
    EXPECT_THAT(defence.move, ::testing::AnyOf("d1", "a4"));
    EXPECT_TRUE(defence.is_longest);
  }
  EXPECT_THAT(hint_after(AtPlay::game("nim", "heaps=5,5"), ""),
              EndsWith("This is a hard position, but that holds out longest."));
}

TEST(Hint, DoesNotClaimTheLongestDefenceWhereItCouldNotCount) {
  // Two equal rows are lost to mirroring, but the end is a long way off.
  EXPECT_THAT(hint_after(AtPlay::game("kayles", "rows=30,30"), ""),
              EndsWith("This is a hard position, so watch for a slip by the other side."));
}

TEST(Hint, LeavesBridgesPredictionToThePupil) {
  const std::string words = "Hint: now look for an answer that fits all your clues.";
  EXPECT_EQ(hint_after(AtPlay::game("bridge"), "l1b1t1 l2b1t1 l1b2t1 l1b1t2"), words);
  EXPECT_EQ(hint_after(AtPlay::game("bridge", "trials=1"), "l1b1t1"), words);
  EXPECT_THAT(hint_after(AtPlay::game("bridge"), "l1b1t1"), EndsWith("so it is a fair test."));
}

TEST(Hint, OnALargeBoardSaysThatItIsUnsure) {
  EXPECT_THAT(hint_after(AtPlay::game("hex"), ""), EndsWith("the computer cannot be sure."));
}

TEST(Review, DoesNotPraiseAPredictionThatNobodyJudged) {
  AtPlay pupil(AtPlay::game("bridge") + "feedback = 'review'");
  pupil.move("l1b1t1 l2b1t1 w1");
  pupil.press();
  EXPECT_EQ(pupil.screen().message,
            "Look back. The computer could check 2 of your 3 moves, and found no mistake there.");
}

TEST(Review, OfAGameThatWasLostFromTheStartSaysSo) {
  AtPlay pupil(AtPlay::game("nim", "heaps=2,2") +
               "starts = 'pupil'\nopponent = 'perfect'\nfeedback = 'review'");
  pupil.move("a2");
  pupil.press();
  EXPECT_EQ(pupil.screen().message,
            "Look back. From your first move on, the other side could force a win.");
}

// To reach 7 by 1 to 3, make 3. Sam misses it, and so does Zoë.
TEST(Review, IsEachRivalsOwn) {
  AtPlay pair(
      AtPlay::game("century", "target=7 max=3") + "opponent = 'partner'\nfeedback = 'review'", 2);
  pair.move("1 1 1 1 3");
  pair.press();
  EXPECT_EQ(
      pair.screen().message,
      "Sam: Look back. Here you chose: Add 1. Better was: Add 3. After that, you can force a win.");
  EXPECT_THAT(pair.conductor.screen({2}).message,
              StartsWith("Look back. Here you chose: Add 1. Better was: Add 2."));
  pair.press();
  EXPECT_THAT(pair.screen().message,
              StartsWith("Zoë: Look back. Here you chose: Add 1. Better was: Add 2."));
  pair.press();
  EXPECT_EQ(pair.screen().kind, Screen::Kind::finished);
}

TEST(Check, WarnsOfFeedbackThatTheBoardCannotDeliver) {
  for (const char* game : {"hex", "wari"}) {
    EXPECT_THAT(warnings_for(AtPlay::game(game) + "feedback = 'warning'"),
                ElementsAre(AllOf(HasSubstr("feedback is weak"), HasSubstr("go unmentioned"))));
  }
  // Brussels Sprouts always lasts as long, whatever is played.
  EXPECT_THAT(warnings_for(AtPlay::game("sprouts", "preset=brussels") + "feedback = 'hints'"),
              ElementsAre(HasSubstr("nothing to say")));
  EXPECT_THAT(warnings_for(AtPlay::game("hex", "size=4") + "feedback = 'warning'"), IsEmpty());
  EXPECT_THAT(warnings_for(AtPlay::game("century") + "feedback = 'review'"), IsEmpty());
  EXPECT_THAT(warnings_for(AtPlay::game("hex")), IsEmpty());
}

TEST(Check, WarnsOfAnAnswerThatTheFirstPlayGivesAway) {
  EXPECT_THAT(warnings_for(AtPlay::game("bridge") + "plays = 2"),
              ElementsAre(HasSubstr("the same answer")));
  EXPECT_THAT(
      warnings_for("game = 'bridge'\nplays = 2\noptions = { length = { from = 1, to = 9 } }"),
      IsEmpty());
  for (const char* game : {"sunflower", "fleet", "century"})
    EXPECT_THAT(warnings_for(AtPlay::game(game) + "plays = 2"), IsEmpty()) << game;
}

// The published values: the first player wins on 2 by 2 boxes, and the second on 3 by 3.
TEST(Winnable, TakesTheWinningSideOfDotsAndBoxes) {
  for (const auto& [options, winner] : {std::pair("rows=2 cols=2", 1), {"rows=3 cols=3", 2}}) {
    for (const std::string starts : {"pupil", "computer"}) {
      const AtPlay pupil(AtPlay::game("dots-and-boxes", options) + "winnable = true\nstarts = '" +
                         starts + "'");
      EXPECT_EQ(pupil.play().to_move(), winner) << options;
    }
  }
}

TEST(Winnable, TrustsNoEstimate) {
  const std::string lines = AtPlay::game("cover-up") + "winnable = true\n";
  EXPECT_EQ(winning_player(*open_game("cover-up")), 0);
  EXPECT_THAT(warnings_for(lines), ElementsAre(HasSubstr("cannot prove who wins")));
  EXPECT_EQ(AtPlay(lines + "starts = 'pupil'").play().to_move(), 1);
  EXPECT_EQ(AtPlay(lines + "starts = 'computer'").play().to_move(), 2);
}

TEST(Winnable, IsRefusedWithTheTrueCause) {
  const auto refusal_of = [](const std::string& game) {
    return error_from([&] { warnings_for(AtPlay::game(game) + "winnable = true"); });
  };
  EXPECT_THAT(refusal_of("noughts-and-crosses"), HasSubstr("nobody can force a win"));
  EXPECT_THAT(refusal_of("hanoi"), AllOf(HasSubstr("two players"), Not(HasSubstr("nobody"))));
}

}  // namespace
}  // namespace ludus::testing
