// Each thing that a Screen can hold.

#include <gmock/gmock.h>

#include <QBuffer>
#include <QPainter>

#include "app/widgets/label.h"
#include "tests/app/pupil/made_screens.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using Kind = Question::Kind;

const std::vector<std::string> liking = {"Not at all", "Not much", "A bit", "Quite a lot", "A lot"};

// A bar with three of its four parts red.
Picture picture(QSize size, const char* format) {
  start_qt();
  QImage image(size, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  for (int part = 0; part < 4; ++part) {
    painter.setPen(QPen(Qt::black, size.width() / 100.0));
    painter.setBrush(part < 3 ? QColor(220, 60, 60) : Qt::white);
    painter.drawRect(part * size.width() / 4, 0, size.width() / 4, size.height());
  }
  painter.end();
  QBuffer bytes;
  image.save(&bytes, format);
  return {std::make_shared<std::string>(bytes.data().toStdString()), "A bar in four parts"};
}

TEST(Screens, TickBoxesSendEachTickedNumber) {
  Script script{{asking(1, {.kind = Kind::multiple,
                            .prompt = "Which of these have you played?",
                            .choices = {"Chess", "Draughts", "Nim", "Go", "Mancala"}})}};
  Driver pupil(script.host());
  pupil.sign_in();
  for (const char* choice : {"Mancala", "Chess", "Nim", "Chess"}) pupil.click(choice);
  for (const auto key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Space}) pupil.press(key);
  pupil.photograph("multiple");
  EXPECT_TRUE(pupil.shows("Choose all that fit"));
  pupil.click("Next");
  EXPECT_THAT(script.calls, ElementsAre(signed_in, "answer 2 3 5"));
}

TEST(Screens, AFractionIsTypedOnOneLineInAnyDigits) {
  Screen screen = asking(1, {.kind = Kind::fraction,
                             .prompt = "How much of the bar is red?",
                             .picture = picture({1600, 300}, "PNG")});
  screen.whose_turn = "Amara";
  screen.time_left_ms = 245'000;
  Script script{{screen}};
  Driver pupil(script.host());
  pupil.sign_in();
  EXPECT_TRUE(pupil.shows("This question is for Amara"));
  expect_all_in_view(pupil);
  pupil.type("1 ٣/4");
  pupil.photograph("fraction-timed-in-turn");
  pupil.press(Qt::Key_Return);
  EXPECT_THAT(script.calls, ElementsAre(signed_in, "answer 1 3/4"));
}

TEST(Screens, FacesGoFromSadToHappy) {
  Script script{{asking(1, {.kind = Kind::likert,
                            .prompt = "How much do you like maths?",
                            .choices = liking,
                            .faces = true})}};
  Driver pupil(script.host());
  pupil.sign_in();
  // The middle of a mouth sinks as it smiles. It is the first dark spot inside the gold.
  std::vector<int> mouths;
  for (const std::string& label : liking) {
    const QImage face = pupil.find(label).grab().toImage();
    const int middle = face.width() / 2;
    int y = 0;
    while (y < face.height() && face.pixel(middle, y) != 0xFFFFC93C) ++y;
    while (y < face.height() && qRed(face.pixel(middle, y)) > 100) ++y;
    mouths.push_back(y);
  }
  EXPECT_EQ(std::ranges::adjacent_find(mouths, std::greater_equal()), mouths.end());
  pupil.click("Quite a lot");
  pupil.photograph("faces");
  pupil.click("Next");
  EXPECT_EQ(script.calls.back(), "answer 4");
}

TEST(Screens, APictureKeepsItsShapeAndABrokenOneGivesItsDescription) {
  Screen story = text(1, {"A bar of chocolate is cut into four equal parts.", "Three are eaten."},
                      {{"next", "Next", true}});
  story.title = "Sharing";
  story.picture = picture({3000, 2000}, "JPEG");
  Question question{.kind = Kind::choice,
                    .prompt = "How much of the bar is red?",
                    .picture = picture({300, 200}, "PNG"),
                    .choices = {"1/4", "1/3", "3/4", "4/3"}};
  Script script{{story, asking(2, question)}};
  question.picture->bytes = std::make_shared<std::string>(question.picture->bytes->substr(0, 40));
  script.screens.push_back(asking(3, question));
  Driver pupil(script.host());
  pupil.sign_in();
  for (const char* name : {"picture-text", "picture-question"}) {
    QWidget& view = pupil.find("A bar in four parts");
    EXPECT_GT(view.width(), 300);
    EXPECT_NEAR(view.width(), 1.5 * view.height(), 2);
    EXPECT_NEAR(qGreen(view.grab().toImage().pixel(40, 40)), 60, 5);
    expect_all_in_view(pupil);
    pupil.photograph(name);
    pupil.click("Next");
  }
  EXPECT_TRUE(pupil.shows("A bar in four parts"));
  expect_all_in_view(pupil);
  pupil.photograph("picture-broken");
}

TEST(Screens, PartnersSignInOneAfterAnotherUnderOneId) {
  Screen second = text(0, {"Signed in: Amara.", "Now type your partner's code."},
                       {{"next", "Nobody else today"}});
  second.kind = Screen::Kind::sign_in;
  Screen third = second;
  third.paragraphs[0] = "Signed in: Amara and Ben.";
  Script script{{second, third, finished}};
  script.before_reply = [&] {
    if (script.calls.back() == "code BAD") throw Refusal("That is not quite right.");
  };
  Driver pupil(script.host());
  pupil.sign_in();
  pupil.sign_in("bad");
  EXPECT_TRUE(pupil.shows("That is not quite right."));
  EXPECT_EQ(pupil.typed_line(), "BAD");
  expect_all_in_view(pupil);
  pupil.photograph("partner-sign-in");
  pupil.sign_in("2");
  EXPECT_TRUE(pupil.shows("Amara and Ben"));
  EXPECT_EQ(pupil.typed_line(), "");
  pupil.click("Nobody else today");
  EXPECT_THAT(script.calls, ElementsAre(signed_in, "code BAD", "code BAD-2", "button next"));
}

TEST(Screens, ButtonsWithNoPrimaryLookAlikeAndEnterPressesNone) {
  Script script{{text(1, {"May we keep your moves and answers?"},
                      {{"agree", "Yes, I want to take part"}, {"decline", "No"}}),
                 text(2, {"Who wants to stop?"},
                      {{"1", "Maximiliane Oberhuber-Schmidt"},
                       {"2", "Li"},
                       {"3", "محمد عبد الله"},
                       {"4", "Oluwadamilola Adeyemi"},
                       {"carry-on", "Carry on"}})}};
  Driver pupil(script.host());
  pupil.sign_in();
  pupil.press(Qt::Key_Return);
  pupil.press(Qt::Key_Space);
  EXPECT_THAT(script.calls, ElementsAre(signed_in));
  EXPECT_EQ(pupil.find("No").size(), pupil.find("Yes, I want to take part").size());
  pupil.click("No");
  expect_all_in_view(pupil);
  EXPECT_NEAR(pupil.find("Li").width(), pupil.find("Oluwadamilola Adeyemi").width(), 1);
  pupil.photograph("five-buttons");
  pupil.click("Li");
  EXPECT_THAT(script.calls, ElementsAre(signed_in, "button decline", "button 2"));
}

TEST(Screens, AButtonWithAQuestionIsSentOnlyAfterAYes) {
  Screen offered = board(1, "hanoi");
  offered.buttons = {{"give-up", "Give up", false, "Are you sure?"}};
  offered.news = "Time is up.";
  Script script{{offered, board(2, "hanoi")}};
  Driver pupil(script.host());
  pupil.sign_in();
  EXPECT_TRUE(pupil.shows("Time is up."));
  pupil.photograph("news");
  pupil.click("Give up");
  EXPECT_TRUE(pupil.shows("Are you sure?"));
  pupil.photograph("give-up");
  pupil.press(Qt::Key_Return);
  EXPECT_THAT(script.calls, ElementsAre(signed_in));
  pupil.click("Give up");
  pupil.click("Give up");
  EXPECT_THAT(script.calls, ElementsAre(signed_in, "button give-up"));
  EXPECT_FALSE(pupil.shows("Time is up."));
}

TEST(Screens, ALongMessageAndMoreButtonsLeaveTheBoardWhereItWas) {
  const Screen plain = board(1, "hurkle", "preset=largest");
  Screen offered = plain;
  offered.buttons = {{"hint", "Hint"}, {"give-up", "Give up"}};
  Screen hinted = offered;
  hinted.id = 2;
  hinted.message = "You guessed 12 across, 7 up. Go north-east.\nHint: 500 across, 500 up.";
  Screen review = board(3, "century");
  review.scene->targets.clear();
  review.scene->prompt.clear();
  review.message =
      "Look back. The total was 84, and here you chose: Add 3, making 87. Better was: Add 5, "
      "making 89, after which the computer could not have won.";
  review.buttons = {{"next", "Next", true}};
  Script script{{plain, offered, hinted, review}};
  Driver pupil(script.host());
  pupil.sign_in();
  const QRect place = pupil.place_of(pupil.find("Board"));
  const auto expect_readable = [&](const std::string& name) {
    EXPECT_EQ(pupil.place_of(pupil.find("Board")), place);
    expect_all_in_view(pupil);
    const auto& message = dynamic_cast<QLabel&>(pupil.find("message"));
    EXPECT_TRUE(message.parentWidget()->rect().contains(message.geometry()));
    EXPECT_GE(message.height(),
              widgets::wrapped_height(message.text(), widgets::theme_font(16), message.width()));
    pupil.photograph(name);
  };
  pupil.type("12\n7\n");
  pupil.click("Hint");
  EXPECT_EQ(pupil.typed_line(), "12");
  expect_readable("hint-beside-entry");
  pupil.click("Give up");
  expect_readable("long-review");
  pupil.press(Qt::Key_Return);
  EXPECT_EQ(script.calls.back(), "button next");
}

TEST(Screens, APreviewNeedsNoCodeSaysSoAndStartsAgain) {
  Screen timed = asking(1, {.kind = Kind::number, .prompt = "What is 7 × 8?"});
  timed.title = "A short test before the games";
  timed.time_left_ms = 600'000;
  Script script{{timed, finished, timed}};
  Driver pupil(script.host(), {.pace = 0, .is_preview = true});
  EXPECT_TRUE(pupil.shows("Preview: nothing is saved"));
  expect_all_in_view(pupil);
  pupil.photograph("preview");
  pupil.type("56\n");
  pupil.click("Start again");
  EXPECT_EQ(pupil.typed_line(), "");
  EXPECT_THAT(script.calls, ElementsAre("sign-in ", "answer 56", "sign-in "));
}

}  // namespace
}  // namespace ludus::testing
