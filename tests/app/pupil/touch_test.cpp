// Drags, small targets, taps in vain and an upright window.

#include <QtTest/qtestmouse.h>
#include <gmock/gmock.h>

#include "tests/app/pupil/driver.h"
#include "tests/app/pupil/memory_host.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

QPoint middle_of(Driver& pupil, const std::string& name) {
  return pupil.place_of(pupil.find(name)).center();
}

void drag_between(Driver& pupil, QPoint from, QPoint to) {
  QWindow* window = pupil.window().windowHandle();
  QTest::mousePress(window, Qt::LeftButton, {}, from);
  QTest::mouseMove(window, from + QPoint(20, 0));
  pupil.settle();
  QTest::mouseMove(window, to);
  pupil.photograph("dragging");
  QTest::mouseRelease(window, Qt::LeftButton, {}, to);
  pupil.settle();
}

TEST(Touch, ADiscIsDraggedAndADropOnASmallerOneSaysWhy) {
  MemorySitting sitting(play_step("hanoi"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  const QPoint left = middle_of(pupil, "peg-a");
  const QPoint middle = middle_of(pupil, "Board");
  const QPoint right(2 * middle.x() - left.x(), left.y());
  drag_between(pupil, left, right);
  drag_between(pupil, left, right);
  EXPECT_TRUE(pupil.shows("A disc cannot go on a smaller one."));
  drag_between(pupil, left, middle);
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("ac", "ab"));
}

TEST(Touch, AFingerTriesASmallCellFirstAndAMouseDoesNot) {
  MemorySitting sitting(play_step("hex", "options = { size = 11 }"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  ASSERT_LT(pupil.find("a1").height(), 40);
  pupil.touch("a1");
  EXPECT_TRUE(pupil.shows("Tap it again"));
  pupil.touch("k1");
  EXPECT_THAT(sitting.inputs, IsEmpty());
  pupil.touch("k1");
  pupil.click("a1");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("k1", "a1"));
}

TEST(Touch, AClickOnATakenSquareSaysSo) {
  MemorySitting sitting(play_step("noughts-and-crosses"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  const QPoint centre = middle_of(pupil, "b2");
  pupil.click("b2");
  QTest::mouseClick(pupil.window().windowHandle(), Qt::LeftButton, {}, centre);
  EXPECT_TRUE(pupil.shows("That square is taken."));
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("b2"));
}

TEST(Touch, AnUprightWindowPutsCenturysKeysInTwoLines) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  EXPECT_EQ(middle_of(pupil, "Add 6").y(), middle_of(pupil, "Add 1").y());
  pupil.window().resize(820, 1180);
  pupil.wait_until([&] { return middle_of(pupil, "Add 6").x() == middle_of(pupil, "Add 1").x(); });
  pupil.touch("Add 6");
  pupil.photograph("upright");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("6"));
}

TEST(Touch, PicoCentroTakesBackspaceAndEnter) {
  MemorySitting sitting(play_step("pico-centro"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.type("19");
  pupil.press(Qt::Key_Backspace);
  pupil.type("23\n");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("n123"));
}

}  // namespace
}  // namespace ludus::testing
