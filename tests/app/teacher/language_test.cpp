// The console in a language that has no Latin letters.

#include <gmock/gmock.h>

#include <QAbstractItemModel>
#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTableWidget>
#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "app/staff/lessons.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "tests/app/teacher/console.h"
#include "tests/locale/pseudo_language.h"

namespace ludus::testing {
namespace {

class TranslatedConsole : public Console {
 protected:
  TranslatedConsole() { language = pseudo_language(); }

  static std::string said(const std::string& english) { return in_pseudo_language(english); }

  // What is on view, and what a click or a hover would show.
  std::vector<std::string> all_lines() {
    QStringList all = {QString::fromStdString(words()), top().windowTitle()};
    for (const QAction* action : top().findChildren<QAction*>()) all << action->text();
    for (const QWidget* part : top().findChildren<QWidget*>()) {
      if (!part->isVisible()) continue;
      all << part->toolTip() << part->property("placeholderText").toString();
      if (const auto* box = qobject_cast<const QComboBox*>(part)) {
        for (int row = 0; row < box->count(); ++row) all << box->itemText(row);
      } else if (const auto* tabs = qobject_cast<const QTabWidget*>(part)) {
        for (int index = 0; index < tabs->count(); ++index) all << tabs->tabText(index);
      } else if (const auto* table = qobject_cast<const QTableWidget*>(part)) {
        for (int column = 0; column < table->columnCount(); ++column)
          all << table->horizontalHeaderItem(column)->text();
      }
    }
    return split(all.join('\n').toStdString(), '\n');
  }

  void expect_no_english(const std::string& place) {
    std::ranges::sort(own_text, std::greater(), &std::string::size);
    std::set<std::string> english;
    int translated = 0;
    for (const std::string& line : all_lines()) {
      QString rest = QString::fromStdString(line);
      for (const std::string& own : own_text) rest.replace(QString::fromStdString(own), "_");
      if (has_english(rest.toStdString())) english.insert(line);
      translated += rest.contains(QRegularExpression("[а-я]")) ? 1 : 0;
    }
    EXPECT_THAT(english, ::testing::IsEmpty()) << place;
    EXPECT_GT(translated, 1) << place;
  }

  void check_dialog(const std::string& place, const std::string& way_out = "Cancel") {
    ASSERT_NE(&top(), &*window) << place;
    expect_no_english(place);
    click(said(way_out));
  }

  // Encodings, addresses, names, and what a researcher or a pupil wrote.
  std::vector<std::string> own_text = {"ASCII", "UTF-8", "http://", (folder / "studies").string(),
                                       (folder / "7B.csv").string()};
};

TEST_F(TranslatedConsole, ShowsNoEnglishButItsUsersOwn) {
  own_text.insert(own_text.end(), {"Ludus", "Amira Khan", "Amira", "Sam Lee", "'name'", "'class'"});
  for (const staff::Offer& offer : staff::offers()) {
    if (!offer.protocol.empty()) own_text.insert(own_text.end(), {offer.title, offer.summary});
  }
  see(said("Century"));
  expect_no_english("a shipped lesson");
  pick(said("Lessons and games"), said("Century"));
  for (const OptionSpec& option : find_game("century").info.options)
    own_text.insert(own_text.end(), option.choices.begin(), option.choices.end());
  see(said("How many games"));
  expect_no_english("a game and its options");

  click(said("Use this lesson"));
  expect_no_english("an empty class list");
  chosen = {folder.write("7B.csv", "name,class\nAmira Khan,7B\nSam Lee,7B\n")};
  click(said("Choose a file…"));
  see("Sam Lee");
  expect_no_english("a class list");
  click(said("Add 2 pupils"));
  see(said("Sign-in cards"));
  expect_no_english("before the lesson");
  click(said("Record permissions"));
  check_dialog("permissions");
  menu(said("Withdraw a pupil"));
  check_dialog("withdrawal");
  click(said("Start"));
  see(said("No device has connected yet"));
  expect_no_english("the address");

  study = folder / "studies" / "7B.ludus";
  ludus({"cards", study, "--out", folder / "cards.csv"});
  const auto client = join(rows_of(folder / "cards.csv").at(0).at("code"));
  // A tile quotes the pupil's screen, which is in the language of the lesson.
  own_text.insert(own_text.end(), {client->screen()["title"].get<std::string>(), "Get to 89"});
  if (const std::string progress = client->screen()["progress"]; !progress.empty())
    own_text.push_back(progress);
  tab(1);
  see(said("1 working"));
  expect_no_english("a pupil at work");
  click(said("End the lesson"));
  check_dialog("ending the lesson");
  while (!client->is_finished()) {
    const bool is_reflection = client->screen()["title"] == "Your method";
    const int status =
        (is_reflection ? client->submit("answer", "Get to 89") : client->go_on()).status;
    ASSERT_TRUE(status == 200 || status == 429);
  }
  see(said("1 finished"));
  tab(4);
  see("Get to 89");
  for (int index = 0; index < 5; ++index) {
    tab(index);
    expect_no_english("tab " + std::to_string(index));
  }
  for (QPushButton* link : window->findChildren<QPushButton*>()) {
    if (!link->isVisible() || !link->text().startsWith("1: ")) continue;
    click(link->text().toStdString());
    break;
  }
  click(said("Next"));
  check_dialog("a replay", "OK");

  own_text.insert(own_text.end(), {"SPSS", "CSV", "Excel", (folder / "export").string()});
  menu(said("Export"), {folder / "export"});
  expect_no_english("the choice of format");
  click("CSV");
  check_dialog("an export's notes", "OK");

  own_text.insert(own_text.end(), {"ludus new", (folder / "7C").string()});
  menu(said("Open…"), {folder / "7C"});
  check_dialog("an error", "OK");
}

}  // namespace
}  // namespace ludus::testing
