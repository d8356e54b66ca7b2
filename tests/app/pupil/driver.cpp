#include "tests/app/pupil/driver.h"

#include <QtGui/qtestsupport_gui.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <QtTest/qtesttouch.h>
#include <QtWidgets/qtestsupport_widgets.h>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ludus::testing {

Driver::Driver(std::unique_ptr<Host> host, pupil::WindowOptions options) {
  start_qt();
  window_ = std::make_unique<pupil::Window>(std::move(host), options);
  // A test presses sooner than any pupil could.
  window_->findChild<QTimer*>("guard")->setInterval(0);
  look();
  window_->show();
  if (!QTest::qWaitForWindowActive(window_.get())) fail("The window did not open.");
  settle();
}

void Driver::wait_until(const std::function<bool()>& condition) {
  const QDeadlineTimer deadline(60'000);
  QTimer heartbeat;
  heartbeat.start(5);
  while (!condition()) {
    if (deadline.hasExpired()) fail("The window never got there.");
    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }
  QApplication::processEvents();
  QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::settle() {
  const pupil::Lesson& lesson = window_->lesson();
  const auto is_settled = [&] {
    if (shows(lesson.phrases()(Phrase::trouble_title))) return true;
    return !lesson.busy() && (!lesson.screen() || lesson.screen()->wait_ms == 0);
  };
  // A key that came early is sent just after its screen arrives, as the wait ends.
  do {
    wait_until(is_settled);
  } while (!is_settled());
}

void Driver::pause(int ms) {
  const QDeadlineTimer end(ms, Qt::PreciseTimer);
  wait_until([&] { return end.hasExpired(); });
}

void Driver::after_action() {
  if (waits_after_actions) settle();
}

QWidget& Driver::find(const std::string& name) const {
  const QList<QWidget*> widgets = all<QWidget>();
  for (const auto name_of : {+[](QWidget* widget) { return widget->objectName(); },
                             +[](QWidget* widget) { return widget->accessibleName(); }}) {
    for (QWidget* widget : widgets) {
      if (name_of(widget).toStdString() == name) return *widget;
    }
  }
  fail("Nothing on the screen is called '{}'.", name);
}

bool Driver::shows(const std::string& text) const {
  return std::ranges::any_of(all<QLabel>(), [&](const QLabel* label) {
    return label->text().contains(QString::fromStdString(text));
  });
}

std::string Driver::focus_name() const {
  const QWidget* focused = QApplication::focusWidget();
  return focused == nullptr ? "" : focused->accessibleName().toStdString();
}

std::string Driver::typed_line() const { return all<QLineEdit>().at(0)->text().toStdString(); }

std::string Driver::typed_text() const {
  return all<QPlainTextEdit>().at(0)->toPlainText().toStdString();
}

std::vector<std::string> Driver::words() const {
  QStringList texts;
  for (const QWidget* widget : all<QWidget>())
    texts << widget->accessibleName() << widget->accessibleDescription();
  for (const QLabel* label : all<QLabel>()) texts << label->text();
  for (const QLineEdit* field : all<QLineEdit>()) texts << field->placeholderText();
  for (const QPlainTextEdit* field : all<QPlainTextEdit>()) texts << field->placeholderText();
  std::vector<std::string> words;
  for (const QString& text : texts) {
    if (!text.isEmpty()) words.push_back(text.toStdString());
  }
  return words;
}

QRect Driver::place_of(const QWidget& widget) const {
  return {widget.mapTo(window_.get(), QPoint()), widget.size()};
}

void Driver::photograph(const std::string& name) {
  const QString folder = qEnvironmentVariable("LUDUS_SCREENSHOTS");
  if (folder.isEmpty()) return;
  QApplication::processEvents();
  if (!window_->grab().save(folder + "/" + QString::fromStdString(name) + ".png"))
    fail("Cannot save a screenshot in {}.", folder.toStdString());
}

// Targets may overlap, so the middle of one may belong to another.
QPoint Driver::point_on(const std::string& name) const {
  const QWidget& widget = find(name);
  for (const int across : {5, 3, 7, 1, 9}) {
    for (const int down : {5, 3, 7, 1, 9}) {
      const QPoint inside(widget.width() * across / 10, widget.height() * down / 10);
      const QPoint point = widget.mapTo(window_.get(), inside);
      if (window_->childAt(point) == &widget) return point;
    }
  }
  fail("'{}' is out of the pointer's reach.", name);
}

void Driver::sign_in(const std::string& code) {
  type(code);
  press(Qt::Key_Return);
}

void Driver::click(const std::string& name) {
  last_click_ = point_on(name);
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, last_click_);
  after_action();
}

void Driver::hurry() { window_->findChild<QTimer*>("guard")->setInterval(3'600'000); }

void Driver::look() { window_->findChild<QTimer*>("guard")->stop(); }

void Driver::click_again() {
  // QTest winds its clock on after each click, to prevent just this.
  QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval;
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, last_click_);
  after_action();
}

void Driver::touch(const std::string& name) {
  static QPointingDevice* const finger = QTest::createTouchDevice();
  const QPoint point = point_on(name);
  QTest::touchEvent(window_->windowHandle(), finger).press(0, point);
  QTest::touchEvent(window_->windowHandle(), finger).release(0, point);
  after_action();
}

void Driver::hover(const std::string& name) {
  QTest::mouseMove(window_->windowHandle(), point_on(name));
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  QTest::keyClick(window_->windowHandle(), key, modifiers);
  after_action();
}

void Driver::type(const std::string& text) {
  for (const QChar letter : QString::fromStdString(text)) {
    const int key = letter == '\n' ? int{Qt::Key_Return} : letter.toUpper().unicode();
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease})
      qt_handleKeyEvent(window_->windowHandle(), type, key, {}, letter);
  }
  after_action();
}

void Driver::repeat(Qt::Key key, const QString& text) {
  for (const auto type : {QEvent::KeyRelease, QEvent::KeyPress})
    qt_handleKeyEvent(window_->windowHandle(), type, key, {}, text, true);
  after_action();
}

}  // namespace ludus::testing
