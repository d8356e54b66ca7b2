#include <gmock/gmock.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

#include "app/widgets/buttons.h"
#include "tests/app/pupil/driver.h"
#include "tests/app/pupil/memory_host.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string question(const std::string& item) {
  return "[[visit.step]]\nid = 'asked'\nkind = 'questionnaire'\n[[visit.step.item]]\nid = 'one'\n" +
         item;
}

TEST(SignIn, TheCodeIsTidiedAsItIsTypedOrPasted) {
  MemorySitting sitting(play_step("century"), "Racing to 100");
  Driver pupil(sitting.host());
  EXPECT_TRUE(pupil.shows("Racing to 100"));
  pupil.type("k7m p");
  EXPECT_EQ(pupil.typed_line(), "K7M-P");
  pupil.press(Qt::Key_Backspace);
  EXPECT_EQ(pupil.typed_line(), "K7M");
  QGuiApplication::clipboard()->setText(" px3 – 9rd\n");
  pupil.press(Qt::Key_V, Qt::ControlModifier);
  pupil.click("Start");
  EXPECT_THAT(sitting.codes, ElementsAre("K7M-PX3-9RD"));
}

TEST(SignIn, ARefusedCodeIsKeptAndCanBeMendedInTheMiddle) {
  MemorySitting sitting(play_step("century"));
  sitting.before_call = [] { throw Refusal("That is not quite right."); };
  Driver pupil(sitting.host());
  pupil.sign_in("k7mx39rd");
  EXPECT_TRUE(pupil.shows("That is not quite right."));
  pupil.press(Qt::Key_Home);
  for (int step = 0; step < 3; ++step) pupil.press(Qt::Key_Right);
  pupil.type("p");
  EXPECT_EQ(pupil.typed_line(), "K7M-PX3-9RD");
}

TEST(Question, AChoiceIsSentOnlyWhenConfirmed) {
  MemorySitting sitting(
      question("kind = 'choice'\nprompt = 'Pet?'\nchoices = ['Cat', 'Dog', 'Fish']"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.click("Cat");
  pupil.click("Fish");
  pupil.press(Qt::Key_Up);
  EXPECT_THAT(sitting.inputs, IsEmpty());
  pupil.press(Qt::Key_Return);
  ASSERT_EQ(sitting.inputs.size(), 1U);
  EXPECT_EQ(sitting.inputs[0].value, "2");
}

TEST(Question, ARefusalKeepsTheTextAndTheTimeShown) {
  MemorySitting sitting(question("kind = 'number'\nprompt = 'Age?'\nmin = 5\nmax = 19"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.type("120\n");
  EXPECT_TRUE(pupil.shows("It must be at most 19."));
  EXPECT_EQ(pupil.typed_line(), "120");
  pupil.press(Qt::Key_Backspace);
  pupil.press(Qt::Key_Return);
  ASSERT_EQ(sitting.inputs.size(), 2U);
  EXPECT_EQ(sitting.inputs[1].value, "12");
  EXPECT_EQ(sitting.inputs[1].shown_ms, sitting.inputs[0].shown_ms);
}

TEST(Question, AnOptionalOneCanBeSkipped) {
  MemorySitting sitting(question("kind = 'text'\nprompt = 'More?'\noptional = true"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  pupil.click("Skip");
  EXPECT_EQ(pupil.screen().kind, Screen::Kind::finished);
}

TEST(Question, LongWordsGetTheRoomTheyNeedAndTheLastChoiceIsInReach) {
  std::string choices;
  for (char letter = 'a'; letter <= 'k'; ++letter) choices += "'" + std::string(150, letter) + "',";
  MemorySitting sitting(question("kind = 'likert'\nprompt = '" + std::string(600, 'w') +
                                 "'\nchoices = [" + choices + "]"));
  Driver pupil(sitting.host());
  pupil.sign_in();
  for (const QWidget* part :
       {&pupil.find(std::string(150, 'a')), &pupil.find(std::string(150, 'k'))})
    EXPECT_GE(part->height(), 2 * part->font().pixelSize() * 1.3);
  for (const QLabel* label : pupil.all<QLabel>())
    EXPECT_GE(label->height(), label->heightForWidth(label->width()));
  QScrollBar& bar = *pupil.all<QScrollArea>().at(0)->verticalScrollBar();
  bar.setValue(bar.maximum());
  pupil.click(std::string(150, 'k'));
  pupil.click("Next");
  EXPECT_EQ(sitting.inputs.at(0).value, "11");
}

TEST(Question, MarkupStaysText) {
  MemorySitting sitting(question("kind = 'choice'\nprompt = '<h1>Is 1 &lt; 2?</h1>'\n"
                                 "choices = ['Salt &pepper', '<img src=x>']"),
                        "<b>Bold</b>");
  Driver pupil(sitting.host());
  EXPECT_TRUE(pupil.shows("<b>Bold</b>"));
  pupil.sign_in();
  EXPECT_TRUE(pupil.shows("<h1>Is 1 &lt; 2?</h1>"));
  for (const QLabel* label : pupil.all<QLabel>()) EXPECT_EQ(label->textFormat(), Qt::PlainText);
  const auto choices = pupil.all<widgets::ChoiceButton>();
  EXPECT_EQ(choices.at(0)->caption(), "Salt &pepper");
  EXPECT_TRUE(choices.at(0)->shortcut().isEmpty());
  EXPECT_EQ(choices.at(1)->caption(), "<img src=x>");
}

TEST(Rules, TheExamplePlaysEachFrameInTurn) {
  MemorySitting sitting("[[visit.step]]\nid = 'game'\nkind = 'play'\ngame = 'century'");
  Driver pupil(sitting.host());
  pupil.sign_in();
  ASSERT_GT(pupil.screen().example.size(), 2U);
  for (const Screen::Frame& frame : pupil.screen().example)
    pupil.wait_until([&] { return pupil.shows(frame.caption); });
  for (const std::string& rule : pupil.screen().paragraphs) EXPECT_TRUE(pupil.shows(rule));

  pupil.click("Pause");
  const std::vector<std::string> paused = pupil.words();
  pupil.photograph("example-paused");
  pupil.pause(200);
  EXPECT_EQ(pupil.words(), paused);
  pupil.click("Forward");
  EXPECT_NE(pupil.words(), paused);
  pupil.click("Back");
  EXPECT_EQ(pupil.words(), paused);
}

}  // namespace
}  // namespace ludus::testing
