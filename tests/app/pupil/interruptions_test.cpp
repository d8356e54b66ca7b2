// Time limits, stopping, and the rules opened in mid play.

#include <gmock/gmock.h>

#include <future>

#include "tests/app/pupil/made_screens.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using Kind = Question::Kind;

TEST(Screens, TimeUpIsPressedOnceAtZero) {
  Screen screen = asking(1, {.kind = Kind::number, .prompt = "7 × 8?"});
  screen.time_left_ms = 1200;
  Script script{{screen}};
  Driver pupil(script.host());
  pupil.sign_in();
  pupil.wait_until([&] { return pupil.shows("Time left: 0:00"); });
  pupil.pause(1100);
  pupil.settle();
  ASSERT_THAT(script.calls, ElementsAre(signed_in, "button time-up"));
  EXPECT_GE(script.inputs[0].acted_ms - script.inputs[0].shown_ms, 1200);
}

TEST(Screens, TimeThatRunsOutWhileAskedAboutStoppingIsNotGivenBack) {
  Screen screen = asking(1, {.kind = Kind::number, .prompt = "7 × 8?"});
  screen.time_left_ms = 1500;
  Script script{{screen, stop_question(1), screen, finished}};
  Driver pupil(script.host());
  pupil.sign_in();
  pupil.click("Stop");
  pupil.pause(1600);
  pupil.click("Carry on");
  EXPECT_THAT(script.calls,
              ElementsAre(signed_in, "button stop", "button carry-on", "button time-up"));
  EXPECT_FALSE(pupil.shows("Time left"));
}

TEST(Screens, WhatWasNotYetSentSurvivesCarryOnButIsNotShownToAPartner) {
  const Screen why = asking(1, {.prompt = "Why?"});
  Screen partners = why;
  partners.whose_turn = "Ben";
  Script script{{why, stop_question(1), why, stop_question(1), partners}};
  Driver pupil(script.host());
  pupil.sign_in();
  pupil.type("Get to");
  pupil.click("Stop");
  pupil.photograph("stop");
  pupil.click("Carry on");
  pupil.type(" 89");
  EXPECT_EQ(pupil.typed_text(), "Get to 89");
  pupil.click("Stop");
  pupil.click("Yes, stop");
  EXPECT_EQ(pupil.typed_text(), "");
}

TEST(Screens, StopPressedWhileTheComputerThinksIsNotLost) {
  Screen waiting = board(1, "century");
  waiting.wait_ms = 1;
  Script script{{waiting, board(2, "century"), stop_question(2)}};
  std::promise<void> thinking;
  std::promise<void> stop_pressed;
  script.before_reply = [&] {
    if (script.calls.back() != "advance") return;
    thinking.set_value();
    stop_pressed.get_future().wait_for(std::chrono::seconds(30));
  };
  Driver pupil(script.host());
  pupil.waits_after_actions = false;
  pupil.sign_in();
  pupil.wait_until([began = thinking.get_future().share()] {
    return began.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  pupil.click("Stop");
  stop_pressed.set_value();
  pupil.settle();
  ASSERT_THAT(script.calls, ElementsAre(signed_in, "advance", "button stop"));
  EXPECT_EQ(script.inputs[0].screen, 2);
}

TEST(Screens, AnAnswerThatTheServerMayHaveCannotBeChanged) {
  Script script{{asking(1, {.prompt = "Why?"}), finished}};
  script.before_reply = [&] {
    if (!script.inputs.empty()) throw Offline("gone");
  };
  Driver pupil(script.host());
  pupil.sign_in();
  pupil.type("One.");
  pupil.waits_after_actions = false;
  pupil.press(Qt::Key_Return, Qt::ControlModifier);
  pupil.type(" Two.");
  pupil.wait_until([&] { return pupil.shows("The network has gone"); });
  pupil.photograph("answer-on-its-way");
  EXPECT_EQ(pupil.typed_text(), "One.");
}

TEST(Screens, TheComputerWaitsWhileTheRulesAreOpen) {
  Screen waiting = board(1, "century");
  waiting.wait_ms = 900;
  Script script{{waiting, board(2, "century")}};
  Driver pupil(script.host(), {.pace = 1});
  pupil.waits_after_actions = false;
  pupil.sign_in();
  pupil.wait_until([&] { return pupil.window().lesson().screen().has_value(); });
  pupil.click("Rules");
  pupil.pause(1200);
  EXPECT_EQ(pupil.screen().id, 1);
  pupil.click("Back to the game");
  pupil.settle();
  EXPECT_THAT(script.calls, ElementsAre(signed_in, "advance"));
}

}  // namespace
}  // namespace ludus::testing
