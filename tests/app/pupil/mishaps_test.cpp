// Hasty hands, and hosts that are slow or fail.

#include <gmock/gmock.h>

#include <QApplication>
#include <atomic>
#include <future>
#include <thread>

#include "tests/app/pupil/driver.h"
#include "tests/app/pupil/memory_host.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;

std::string text_step(const std::string& id) {
  return "[[visit.step]]\nkind = 'text'\ntext = 'Page " + id + "'\nid = '" + id + "'\n";
}

const std::string reflect_step = "[[visit.step]]\nid = 'why'\nkind = 'reflect'\nprompt = 'Why?'\n";

// Holds each of the host's calls until it is opened.
class Gate {
 public:
  explicit Gate(MemorySitting& sitting) {
    sitting.before_call = [this, opened = opening_.get_future().share()] {
      reached = true;
      opened.wait_for(std::chrono::seconds(30));
    };
  }
  void open() { opening_.set_value(); }

  std::atomic<bool> reached = false;

 private:
  std::promise<void> opening_;
};

void fail_once(MemorySitting& sitting, int calls_before = 0) {
  sitting.before_call = [calls_before]() mutable {
    if (calls_before-- == 0) fail("The disk is <b>full</b>.");
  };
}

TEST(DoubleClick, DoesNotSpillOntoTheNextScreen) {
  MemorySitting sitting(text_step("one") + text_step("two") + text_step("three"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.hurry();
  pupil.click("Next");
  pupil.click_again();
  pupil.press(Qt::Key_Return);
  EXPECT_TRUE(pupil.shows("Page two"));
  pupil.look();
  pupil.click("Next");
  EXPECT_TRUE(pupil.shows("Page three"));
}

TEST(DoubleClick, MakesOneMove) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.hurry();
  pupil.click("Add 7");
  pupil.click_again();
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("7"));
}

TEST(DoubleClick, NoTouchOrKeyCountsUntilThePupilCanHaveSeenTheBoard) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.hurry();
  for (const char* target : {"Add 7", "Add 7", "Add 2"}) pupil.touch(target);
  pupil.type("4");
  pupil.look();
  pupil.touch("Add 3");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("7", "3"));
}

TEST(HeldKey, CountsOnceAndTypesNothingOnTheNextScreen) {
  MemorySitting sitting(text_step("one") + text_step("two") + reflect_step);
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.press(Qt::Key_Return);
  pupil.repeat(Qt::Key_Return, "\r");
  EXPECT_TRUE(pupil.shows("Page two"));
  pupil.press(Qt::Key_Return);
  pupil.repeat(Qt::Key_Return, "\r");
  pupil.type("o");
  pupil.repeat(Qt::Key_O, "o");
  EXPECT_EQ(pupil.typed_text(), "oo");
}

TEST(HeldKey, MakesOneMove) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.type("4");
  pupil.repeat(Qt::Key_4, "4");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("4"));
}

TEST(SlowHost, LeavesTheWindowWorkingAndDropsTapsMadeMeanwhile) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  Gate gate(sitting);
  pupil.waits_after_actions = false;
  pupil.click("Add 2");
  pupil.wait_until([&] { return gate.reached.load(); });
  pupil.click("Add 9");
  pupil.click("Rules");
  EXPECT_TRUE(pupil.shows("How to play"));
  EXPECT_TRUE(pupil.window().lesson().busy());
  gate.open();
  pupil.click("Back to the game");
  pupil.settle();
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("2"));
  EXPECT_EQ(sitting.inputs.size(), 1U);
}

TEST(SlowHost, ShowsABusySignAfterHalfASecond) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  Gate gate(sitting);
  pupil.waits_after_actions = false;
  const QDeadlineTimer half_a_second(495, Qt::PreciseTimer);
  pupil.click("Add 2");
  pupil.wait_until([&] { return pupil.shows("One moment"); });
  EXPECT_TRUE(half_a_second.hasExpired());
  pupil.photograph("busy");
  gate.open();
  pupil.settle();
  EXPECT_FALSE(pupil.shows("One moment"));
}

TEST(SlowHost, DraftTapsQueueUnderOneTimeShown) {
  MemorySitting sitting(play_step("hanoi"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.type("a");
  pupil.type("c");
  Gate gate(sitting);
  pupil.waits_after_actions = false;
  pupil.click("peg-c");
  pupil.click("peg-a");
  gate.open();
  pupil.settle();
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("ac", "ca"));
  EXPECT_EQ(sitting.inputs.at(1).shown_ms, sitting.inputs.at(0).shown_ms);
  EXPECT_EQ(sitting.inputs.at(3).shown_ms, sitting.inputs.at(2).shown_ms);
}

TEST(SlowHost, ClosingTheWindowLetsTheCallFinish) {
  MemorySitting sitting(play_step("century"));
  auto pupil = std::make_unique<Driver>(sitting.host());
  pupil->sign_in();
  Gate gate(sitting);
  pupil->waits_after_actions = false;
  pupil->click("Add 2");
  pupil->wait_until([&] { return gate.reached.load(); });
  pupil->window().close();
  const std::jthread opener([&] { gate.open(); });
  pupil.reset();
  QCoreApplication::processEvents();
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("2"));
}

TEST(FailingHost, TryAgainRepeatsTheSameCallAndLosesNothing) {
  MemorySitting sitting(reflect_step);
  Driver pupil(sitting.host());
  pupil.sign_in();
  fail_once(sitting);
  pupil.type("Get to 89.");
  pupil.click("Next");
  EXPECT_TRUE(pupil.shows("The disk is <b>full</b>."));
  pupil.click("Try again");
  EXPECT_EQ(pupil.screen().kind, Screen::Kind::finished);
  ASSERT_EQ(sitting.inputs.size(), 2U);
  EXPECT_EQ(sitting.inputs[1].value, "Get to 89.");
  EXPECT_EQ(sitting.inputs[1].shown_ms, sitting.inputs[0].shown_ms);
  EXPECT_EQ(sitting.inputs[1].acted_ms, sitting.inputs[0].acted_ms);
}

TEST(FailingHost, TheComputersMoveCanBeTriedAgain) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  fail_once(sitting, 1);
  pupil.type("3");
  EXPECT_TRUE(pupil.shows("The disk is"));
  pupil.press(Qt::Key_Return);
  pupil.type("5");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("3", "5"));
}

TEST(FailingHost, AtSignInThereIsAWayBackToTheCode) {
  MemorySitting sitting(play_step("century"));
  fail_once(sitting);
  Driver pupil(sitting.host());
  pupil.sign_in("k7mpx39rd");
  pupil.click("Back");
  pupil.click("Start");
  EXPECT_THAT(sitting.codes, ElementsAre("K7M-PX3-9RD", "K7M-PX3-9RD"));
}

}  // namespace
}  // namespace ludus::testing
