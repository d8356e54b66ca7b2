#pragma once

#include <QtTest/qtestmouse.h>
#include <QtWidgets/qtestsupport_widgets.h>

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMenuBar>
#include <QTabWidget>

#include "app/teacher/window.h"
#include "engine/core/error.h"
#include "engine/language/language.h"
#include "tests/app/start_qt.h"
#include "tests/app/workspace.h"
#include "tests/classroom/client.h"

namespace ludus::testing {

// Works the real console as a teacher would. Only the file dialogs and the browser are stood in
// for.
class Console : public Workspace {
 protected:
  void SetUp() override {
    start_qt();
    QApplication::setStyle("Fusion");
    window.emplace(teacher::Desktop{
        folder / "studies",
        {"127.0.0.1", 0},
        [this](QWidget&, const auto&) { return chosen; },
        [this](const std::filesystem::path& page) { return browsed = contents_of(page), true; },
        {},
        language});
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&*window));
  }

  static void wait_until(const std::function<bool()>& condition, const std::string& what) {
    const QDeadlineTimer deadline(60'000);
    QTimer heartbeat;
    heartbeat.start(5);
    do {
      if (deadline.hasExpired()) fail("The console never showed '{}'.", what);
      QApplication::processEvents(QEventLoop::WaitForMoreEvents);
      QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    } while (!condition());
  }

  QWidget& top() {
    return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : *window;
  }
  void settle() {
    wait_until([&] { return window->is_idle(); }, "an end to its work");
  }

  template <class Widget>
  Widget& find(const std::string& name) {
    Widget* found = nullptr;
    wait_until(
        [&] {
          for (Widget* one : top().findChildren<Widget*>()) {
            const QString wanted = QString::fromStdString(name);
            if (one->isVisible() && one->isEnabled() &&
                (one->accessibleName() == wanted || one->property("text") == wanted))
              found = one;
          }
          return found != nullptr;
        },
        name);
    return *found;
  }

  // Every word on view.
  std::string words() {
    QStringList all;
    for (const QWidget* part : top().findChildren<QWidget*>()) {
      if (!part->isVisible()) continue;
      all << part->property("text").toString() << part->accessibleName();
      const auto* view = qobject_cast<const QAbstractItemView*>(part);
      for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
        for (int column = 0; column < view->model()->columnCount(); ++column)
          all << view->model()->index(row, column).data().toString();
      }
    }
    return all.join('\n').toStdString();
  }

  void see(const std::string& text) {
    wait_until([&] { return words().find(text) != std::string::npos; }, text);
  }

  void click_at(QWidget& widget, QPoint point) {
    ++clicks;
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    settle();
  }

  void click(const std::string& caption) {
    auto& button = find<QAbstractButton>(caption);
    click_at(button, {10, button.height() / 2});
  }

  // The last row that starts so.
  void pick(const std::string& list_name, const std::string& start) {
    see(start);
    auto& list = find<QListWidget>(list_name);
    QList<QListWidgetItem*> items = list.findItems(QString::fromStdString(start), Qt::MatchExactly);
    if (items.empty()) items = list.findItems(QString::fromStdString(start), Qt::MatchStartsWith);
    list.scrollToItem(items.back());
    click_at(*list.viewport(), list.visualItemRect(items.back()).center());
  }

  void select(const std::string& box_name, const std::string& caption) {
    auto& box = find<QComboBox>(box_name);
    box.setCurrentText(QString::fromStdString(caption));
    Q_EMIT box.activated(box.currentIndex());
    settle();
  }

  void tab(int index) {
    QTabBar& bar = *window->findChild<QTabWidget*>()->tabBar();
    click_at(bar, bar.tabRect(index).center());
  }

  QAction& menu_item(const std::string& start) {
    for (QAction* action : window->findChildren<QAction*>()) {
      if (!action->menu() && action->text().remove('&').startsWith(QString::fromStdString(start)))
        return *action;
    }
    fail("There is no menu item '{}'.", start);
  }

  void menu(const std::string& start, std::vector<std::filesystem::path> files = {}) {
    chosen = std::move(files);
    ASSERT_TRUE(menu_item(start).isEnabled()) << start;
    menu_item(start).trigger();
    settle();
  }

  void photograph(const std::string& name) {
    const QString place = qEnvironmentVariable("LUDUS_SCREENSHOTS");
    if (place.isEmpty()) return;
    const QDeadlineTimer moment(name == "gallery" ? 3000 : 400);
    wait_until([&] { return moment.hasExpired(); }, "");
    top().grab().save(place + "/teacher-" + QString::fromStdString(name) + ".png");
  }

  void photograph_tabs(const std::string& name) {
    for (int index = 0; index < window->findChild<QTabWidget*>()->count(); ++index) {
      tab(index);
      photograph(name + "-" + std::to_string(index));
    }
  }

  void open(const std::string& protocol,
            const std::string& class_list = "name,class\nAmira Khan,7B\nSam Lee,7B\n") {
    ludus({"new", study, "--protocol", protocol});
    cards = enrol(class_list);
    window->open_study(study);
    settle();
  }

  std::unique_ptr<Client> join(const std::string& code) {
    if (port == 0) port = std::stoi(words().substr(words().find("http://127.0.0.1:") + 17));
    auto client = std::make_unique<Client>(port);
    EXPECT_EQ(client->sign_in(code).status, 200);
    return client;
  }

  Language language;
  std::optional<teacher::Window> window;
  std::vector<std::filesystem::path> chosen;
  std::string browsed;
  Rows cards;
  int clicks = 0;
  int port = 0;
};

}  // namespace ludus::testing
