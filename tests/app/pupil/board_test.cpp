#include <gmock/gmock.h>

#include <QAccessible>
#include <QLabel>
#include <algorithm>

#include "app/widgets/scene_painter.h"
#include "app/widgets/scene_view.h"
#include "engine/games/catalogue.h"
#include "engine/play/taps.h"
#include "tests/app/pupil/driver.h"
#include "tests/app/pupil/memory_host.h"
#include "tests/support/every_game.h"

static std::vector<std::string> announced;

// Stands in for Qt's own, which drops every event unless a screen reader is running.
void QAccessible::updateAccessibility(QAccessibleEvent* event) {
  if (event->type() != QAccessible::Alert) return;
  announced.push_back(event->accessibleInterface()->text(QAccessible::Name).toStdString());
}

namespace ludus::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

// Returns the move made. A puzzle is played well, so that it ends.
std::string make_a_move(Driver& pupil, const Play& play, Random& random) {
  std::string move =
      play.game().players() == 1 ? play.perfect_move(random) : play.random_move(random);
  const Route route = route_to(play, move).value();
  for (const Target& target : route.taps) pupil.click(target.id);
  for (const Route::Typing& field : route.typed) pupil.type(field.number + "\n");
  return move;
}

void play_through(MemorySitting& sitting) {
  Driver pupil(sitting.host());
  pupil.sign_in();
  Random random(5);
  std::vector<std::string> moves;
  const QSize board_size = pupil.find("Board").size();
  while (pupil.screen().result == PlayResult::unfinished) {
    moves.push_back(make_a_move(pupil, *sitting.conductor.sitting().play().clone(), random));
    ASSERT_EQ(sitting.pupil_moves(), moves);
    ASSERT_EQ(pupil.find("Board").size(), board_size);
  }
  EXPECT_TRUE(pupil.shows(pupil.screen().verdict));
  pupil.click("Next");
  EXPECT_EQ(pupil.screen().kind, Screen::Kind::finished);
}

class EveryGame : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryGame, IsPlayedToItsEndThroughTheWindow) {
  MemorySitting sitting(play_step(GetParam()));
  play_through(sitting);
}

INSTANTIATE_TEST_SUITE_P(Window, EveryGame, every_game(), named_by_game);

const std::string largest_hurkle = play_step("hurkle", "options = { preset = 'largest' }");

TEST(Board, TypedMovesPlayAWholeGame) {
  MemorySitting sitting(largest_hurkle);
  play_through(sitting);
  EXPECT_EQ(sitting.inputs.front().kind, Input::Kind::move);
}

TEST(Board, ATypedNumberOutOfRangeIsNamedAndTheOtherKept) {
  MemorySitting sitting(largest_hurkle);
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.type("12\n5000\n");
  EXPECT_TRUE(pupil.shows("Up: type a whole number from 0 to "));
  EXPECT_THAT(sitting.inputs, IsEmpty());
  pupil.type("7");
  pupil.click("Guess");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("x12y7"));
}

TEST(Board, ArrowsMoveAcrossTheBoardAndTabGoesInOrder) {
  MemorySitting sitting(play_step("hurkle"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  for (int step = 0; step < 10; ++step) pupil.press(Qt::Key_Down);
  pupil.press(Qt::Key_Left);
  EXPECT_EQ(pupil.focus_name(), "0 across, 0 up");
  for (const auto key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Left}) pupil.press(key);
  EXPECT_EQ(pupil.focus_name(), "1 across, 1 up");
  pupil.press(Qt::Key_Tab);
  pupil.press(Qt::Key_Space);
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("x2y1"));
}

TEST(Board, TheFocusReturnsToTheSameTargetAfterTheComputersTurn) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  for (int step = 0; step < 3; ++step) pupil.press(Qt::Key_Tab);
  pupil.press(Qt::Key_Return);
  EXPECT_EQ(pupil.focus_name(), "Add 3");
  pupil.press(Qt::Key_Return);
  pupil.click("Add 8");
  EXPECT_EQ(pupil.focus_name(), "Board");
  pupil.touch("Add 2");
  pupil.type("0");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("3", "3", "8", "2", "10"));
}

TEST(Board, HoveringShowsTheGhost) {
  MemorySitting sitting(play_step("noughts-and-crosses"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  const QWidget& square = pupil.find("b2");
  const auto colour_in_square = [&] {
    return pupil.window().grab().toImage().pixel(
        square.mapTo(&pupil.window(), square.rect().center()));
  };
  pupil.hover("a1");
  const QRgb empty = colour_in_square();
  pupil.hover("b2");
  EXPECT_LT(qRed(colour_in_square()), qRed(empty) - 40);
  EXPECT_EQ(square.cursor().shape(), Qt::PointingHandCursor);
}

TEST(Board, TheRulesCanBeReadAgainWithoutMakingAMove) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  const std::string rule = open_game("century")->rules().front();
  pupil.click("Rules");
  EXPECT_TRUE(pupil.shows(rule));
  pupil.type("5");
  pupil.press(Qt::Key_Escape);
  EXPECT_FALSE(pupil.shows(rule));
  pupil.type("6");
  EXPECT_THAT(sitting.pupil_moves(), ElementsAre("6"));
}

TEST(Board, ScreenReadersGetTargetsTheBoardAndEachMessage) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&pupil.find("Board"));
  EXPECT_EQ(board->text(QAccessible::Description), "The total is 0. The target is 100.");
  ASSERT_EQ(board->childCount(), 10);
  for (int index = 0; index < 10; ++index) {
    EXPECT_EQ(board->child(index)->text(QAccessible::Name), QString("Add %1").arg(index + 1));
    EXPECT_EQ(board->child(index)->role(), QAccessible::Button);
  }

  announced.clear();
  pupil.click("Add 4");
  EXPECT_THAT(announced, Contains(::testing::StartsWith("You added 4")));
  EXPECT_THAT(announced, Contains(::testing::StartsWith("The computer added")));
}

TEST(Board, TheWholeInterfaceGrowsAndShrinksWithTheWindow) {
  MemorySitting sitting(play_step("century"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  const auto sizes = [&] {
    pupil.settle();
    return std::vector<int>{pupil.find("Add 1").width(), pupil.find("Rules").height(),
                            pupil.find("prompt").font().pixelSize()};
  };
  const std::vector<int> small = sizes();
  pupil.window().resize(3072, 1800);
  const std::vector<int> large = sizes();
  for (std::size_t part = 0; part < small.size(); ++part)
    EXPECT_NEAR(large[part], 3 * small[part], 4);
  pupil.window().resize(1024, 600);
  EXPECT_EQ(sizes(), small);
}

TEST(Blend, SlidesWhatStaysAndFadesTheRest) {
  Drawing before;
  before.rect("disc", {0, 0, 10, 10}, {rgb(0x000000)});
  before.rect("gone", {}, {palette::blue});
  before.label("total", {}, "5");
  Drawing after;
  after.rect("disc", {100, 40, 10, 10}, {rgb(0x804000)});
  after.label("total", {}, "9");
  after.rect("new", {}, {palette::green});

  const std::vector<Shape> shapes = widgets::blend(before, after, 0.25).shapes;
  ASSERT_EQ(shapes.size(), 4U);
  EXPECT_EQ(shapes[0].box, (Box{25, 10, 10, 10}));
  EXPECT_EQ(shapes[0].style.fill, rgb(0x201000));
  EXPECT_EQ(shapes[1].style.fill, palette::blue.faded(191));
  EXPECT_EQ(shapes[2], after.shapes[1]);
  EXPECT_EQ(shapes[3].style.fill, palette::green.faded(64));
}

TEST(Board, AMoveIsSeenHappening) {
  MemorySitting sitting(play_step("hanoi"));
  Driver pupil(sitting.host(), {.pace = 1});
  pupil.sign_in();
  const widgets::SceneView& view = *pupil.all<widgets::SceneView>().front();
  const Drawing before = view.drawing();
  pupil.click("peg-a");
  const Drawing after = *pupil.screen().scene;
  EXPECT_NE(view.drawing(), after);
  pupil.wait_until([&] { return view.drawing() != before; });
  pupil.wait_until([&] { return view.drawing() == after; });
}

}  // namespace
}  // namespace ludus::testing
