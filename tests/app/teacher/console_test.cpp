#include "tests/app/teacher/console.h"

#include <sys/resource.h>

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <csignal>

#include "analysis/classify/library.h"
#include "app/pupil/window.h"
#include "storage/system/clock.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// Takes the total to 1, 12, 23 and so on up to 100, whenever it can.
void play_century_well(Client& client) {
  while (!client.is_finished()) {
    int total = 0;
    for (const Json& shape :
         client.screen().value("scene", Json::object()).value("shapes", Json::array())) {
      if (shape["id"] == "counter-number") total = std::stoi(shape["text"].get<std::string>());
    }
    const bool is_reflection = client.screen()["title"] == "Your method";
    const int status = (is_reflection ? client.submit("answer", "<b>Get to 89</b>")
                                      : client.go_on(std::max(1, (100 - total) % 11) - 1))
                           .status;
    ASSERT_TRUE(status == 200 || status == 429);
  }
}

TEST_F(Console, RunsALessonFromNothingInSixClicks) {
  pick("Lessons and games", "Century");
  photograph("gallery");
  // That was the game alone. The shipped lesson comes first, and is chosen to begin with.
  find<QListWidget>("Lessons and games").setCurrentRow(0);
  click("Use this lesson");
  chosen = {folder.write("7B.csv", "\uFEFFName\nSam Lee\nAmira <b>Khan</b>\nZoë Fox\n")};
  click("Choose a file…");
  see("Zoë Fox");
  photograph("roster");
  click("Add 3 pupils");
  photograph("ready");
  click("Print cards");
  click("Start");
  EXPECT_LE(clicks, 6);
  see("No device has connected yet");
  photograph("address");

  study = folder / "studies" / "7B.ludus";
  ludus({"cards", study, "--out", folder / "cards.csv"});
  const std::string code = rows_of(folder / "cards.csv").at(1).at("code");
  EXPECT_THAT(browsed, AllOf(HasSubstr("Sam Lee"), HasSubstr(code)));
  const auto client = join(code);
  tab(1);
  see("Sam Lee. Can you beat the computer?");
  play_century_well(*client);
  see("Sam Lee. Finished. Found: ");
  see("1 finished, 2 not signed in");
  photograph_tabs("one-pupil");
  pick("Pupils", "Sam Lee");
  see("<b>Get to 89</b>");
  menu("Report with names", {folder / "report"});
  EXPECT_THAT(browsed, AllOf(HasSubstr("Sam Lee"), HasSubstr("Accuracy 100%")));
  tab(2);
  see("Accuracy 100%");

  click("Hide names and results");
  EXPECT_THAT(words(), AllOf(HasSubstr("1 finished"), Not(HasSubstr("Sam")),
                             Not(HasSubstr("Found")), Not(HasSubstr("Accuracy"))));
  tab(2);
  EXPECT_THAT(words(), Not(HasSubstr("Sam")));
  photograph("projecting");
}

TEST_F(Console, AGameWithItsOwnOptionsCanBeTriedAndAPastedListIsRead) {
  pick("Lessons and games", "Nim");
  QLineEdit* heaps = nullptr;
  for (QLineEdit* field : window->findChildren<QLineEdit*>())
    heaps = field->text() == "1,5,3,7" ? field : heaps;
  ASSERT_NE(heaps, nullptr);
  heaps->setText("2 lots");
  Q_EMIT heaps->textEdited("");
  see("heaps");
  photograph("bad-option");
  heaps->setText("2, 3 4");
  Q_EMIT heaps->textEdited("");
  click("Notes");
  wait_until([&] { return !browsed.empty(); }, "the notes");
  EXPECT_THAT(browsed, AllOf(HasSubstr("Nim: teacher"), HasSubstr("<svg")));
  click("Try it");
  QWidget* preview = nullptr;
  wait_until(
      [&] {
        for (QWidget* one : QApplication::topLevelWidgets())
          preview = dynamic_cast<pupil::Window*>(one) ? one : preview;
        return preview != nullptr;
      },
      "a preview");
  preview->close();
  click("Use this lesson");
  find<QPlainTextEdit>("Pasted names").setPlainText("Lee, Sam\nKhan, Amira\n");
  click("Add 2 pupils");
  study = folder / "studies" / "My class.ludus";
  see("2 pupils in My class");
  EXPECT_THAT(contents_of(study), HasSubstr("heaps = [ 2, 3, 4 ]"));
  EXPECT_THAT(ludus({"pupils", study, "--names"}), HasSubstr("Sam Lee"));
}

TEST_F(Console, AnEncodingThatIsMisreadCanBeChosen) {
  click("Use this lesson");
  chosen = {folder.write("7B.csv", "Name\nJ\x9Frgen Ash\nSam Lee\n")};
  click("Choose a file…");
  QComboBox& encodings = find<QComboBox>("Encoding");
  encodings.setCurrentText("Mac");
  Q_EMIT encodings.activated(encodings.currentIndex());
  see("Jürgen Ash");
  photograph("encoding");
}

TEST_F(Console, ShowsWhatATerminalChangesWhileItIsOpen) {
  open("century");
  ludus({"enrol", study, folder.write("late.csv", "name\nLate Comer\n"), "--class", "7B"});
  tab(1);
  see("Late Comer");
}

TEST_F(Console, NextWeeksLessonKeepsThePupilsAndTheirCards) {
  open("century");
  click("Start");
  join(cards[0].at("code"))->go_on();
  tab(1);
  see("1 working");
  click("End the lesson");
  click("End it now");
  menu("Add a lesson");
  pick("Lessons and games", "Tower of Hanoi");
  click("Use this lesson");
  see("2 not signed in");
  click("Start");
  EXPECT_EQ(join(cards[0].at("code"))->screen()["title"], "Tower of Hanoi");
  EXPECT_THAT(column(exported("sittings"), "visit"), ElementsAre("lesson", "hanoi"));
}

TEST_F(Console, ALessonIsPausedAndItsMishapsMended) {
  open("century");
  click("Start");
  const auto client = join(cards[0].at("code"));
  tab(1);
  click("Pause");
  EXPECT_EQ(client->look().json()["paused"], true);
  click("Resume");
  pick("The class", "Amira Khan");
  click("Move on");
  click("Skip the step");
  EXPECT_EQ(client->look().json()["screen"]["title"], "About you");

  click("Swapped card");
  select("Pupil", "Sam Lee");
  photograph("swap");
  click("Swap their work");
  EXPECT_THAT(client->look().body, HasSubstr("your own card"));
  EXPECT_EQ(join(cards[1].at("code"))->screen()["title"], "About you");
  EXPECT_THAT(column(exported("sittings"), "pupil"), ElementsAre(cards[1].at("pupil")));

  click("New code");
  click("Make a new code");
  see("This is the new code");
  EXPECT_EQ(Client(port).sign_in(cards[0].at("code")).status, 422);
  EXPECT_EQ(Client(port).sign_in(top().findChild<QLabel*>()->text().toStdString()).status, 200);
}

TEST_F(Console, ATrialCanHoldBackResultsAndNeedsPermissions) {
  open("reflection-trial");
  EXPECT_EQ(window->findChild<QTabWidget*>()->count(), 2);
  EXPECT_FALSE(menu_item("Report with names").isEnabled());
  click("Start");
  see("No permission is recorded for 2 pupils");
  click("Record permissions");
  click("Sam Lee: no");
  click("Yes for everyone else");
  photograph("permissions");
  click("Save");
  see("1 yes, 1 no, 0 not recorded");
  click("Start");
  see("http://127.0.0.1:");
  EXPECT_THAT(column(exported("pupils"), "status"), Contains("no-consent"));
}

TEST_F(Console, ItsMenusPackMergeBackUpAndErase) {
  open("century");
  menu("Pack", {folder / "pack.ludus"});
  see("Spare 3");
  click("OK");
  menu("Merge", {folder / "pack.ludus"});
  see("Still nothing of lesson from");
  click("OK");
  menu("Merge", {folder / "list.csv"});
  see("not a Ludus study");
  click("OK");
  menu("Back up", {folder / "copy.ludus"});
  click("OK");
  menu("Export", {folder / "for Excel"});
  click("Excel");
  see("Exported");
  click("OK");
  EXPECT_EQ(read_table(folder / "for Excel" / "tables.xlsx", {.sheet = "pupils"}).rows.size(),
            cards.size() + 1);
  menu("Withdraw");
  select("Pupil", "Sam Lee");
  click("Erase…");
  click("Erase for good");
  click("OK");
  see("1 pupil in 7B");
  EXPECT_THAT(contents_of(study + "-names"), Not(HasSubstr("Sam Lee")));
  EXPECT_THAT(ludus({"pupils", folder / "copy.ludus", "--names"}), HasSubstr("Sam Lee"));
}

TEST_F(Console, AReplacedStudyIsPutBackAndALessonsBackupCanBeRestored) {
  namespace fs = std::filesystem;
  open("century");
  click("Start");
  const auto client = join(cards[0].at("code"));
  fs::copy_file(study, folder / "incoming");
  fs::rename(folder / "incoming", study);
  tab(1);
  see("Ludus has put it back");
  photograph("put-back");
  play_century_well(*client);
  see("1 finished");
  click("End the lesson");

  menu("New study");
  fs::resize_file(study, 9000);
  menu("Restore", {study + "-backups/001-lesson-" + today() + ".ludus"});
  photograph("restore");
  click("Restore");
  see("is kept as");
  photograph("restored");
  click("OK");
  see("1 of 2 have finished it");
}

TEST_F(Console, AFullDiskIsShownUntilSavingWorksAgain) {
  open("century");
  click("Start");
  const auto client = join(cards[0].at("code"));
  tab(1);
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit none{0, limit.rlim_max};
  setrlimit(RLIMIT_FSIZE, &none);
  const int status = client->go_on().status;
  setrlimit(RLIMIT_FSIZE, &limit);
  EXPECT_EQ(status, 500);
  see("the disk is full");
  photograph("full-disk");
  EXPECT_EQ(client->go_on().status, 200);
  wait_until([&] { return words().find("the disk is full") == std::string::npos; }, "all well");
}

TEST_F(Console, PrintedCardsLieBesideTheStudyAndGoWithIt) {
  const auto cards_pages = [&] {
    return std::ranges::count(std::filesystem::recursive_directory_iterator(folder.path()),
                              "cards.html",
                              [](const auto& entry) { return entry.path().filename(); });
  };
  open("century");
  click("Print cards");
  EXPECT_EQ(cards_pages(), 1);
  menu("New study");
  EXPECT_EQ(cards_pages(), 0);
}

TEST_F(Console, AnEmptyStudyShowsEveryPage) {
  ludus({"new", study});
  window->open_study(study);
  see("There are no real pupils yet");
  photograph_tabs("empty");
  see("There are no pupils yet");
}

TEST_F(Console, AFullClassHasTheCountsOfItsExportAndPlaysCanBeReplayed) {
  ludus({"new", study, "--protocol", "century-transfer", "--seed", "1"});
  ludus({"simulate", study, "--pupils", "25"});
  window->open_study(study);
  see("These pupils are simulated");
  photograph_tabs("full");
  tab(2);
  select("Game", "Century");
  int at_top = 0;
  for (const Cells& row : exported("classifications"))
    at_top += row.at("step") == "to-100" && row.at("level") == "4" ? 1 : 0;
  EXPECT_GT(at_top, 0);
  see(fmt::format("{}: {}.", level_name(Level::full_strategy), at_top));

  // The last row is the weakest player.
  QTableWidget* table = nullptr;
  for (QTableWidget* one : window->findChildren<QTableWidget*>())
    table = one->isVisible() ? one : table;
  Q_EMIT table->cellClicked(table->rowCount() - 1, 0);
  see(": loss");
  std::string lost;
  for (const QAbstractButton* link : window->findChildren<QAbstractButton*>()) {
    if (link->isVisible() && link->text().endsWith(": loss")) lost = link->text().toStdString();
  }
  click(lost);
  click("Next error");
  see("best move would have gone like this: added");
  photograph("replay");
}

}  // namespace
}  // namespace ludus::testing
