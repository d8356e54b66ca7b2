#pragma once

#include <QAbstractButton>
#include <functional>
#include <memory>

#include "app/pupil/window.h"
#include "tests/app/start_qt.h"

namespace ludus::testing {

// Works a real window as a pupil would. Clicks and keys go in by way of the window system, so they
// reach only what is under the pointer or has the focus. Each action then waits until it is the
// pupil's turn again, and anything that cannot be done throws.
class Driver {
 public:
  explicit Driver(std::unique_ptr<Host> host, pupil::WindowOptions options = {.pace = 0});

  pupil::Window& window() { return *window_; }
  const Screen& screen() const { return window_->lesson().screen().value(); }
  void wait_until(const std::function<bool()>& condition);
  void settle();
  void pause(int ms);

  // The visible ones only.
  template <class Widget>
  QList<Widget*> all() const {
    QList<Widget*> found;
    for (QWidget* child : window_->findChildren<QWidget*>()) {
      auto* widget = dynamic_cast<Widget*>(child);
      if (widget != nullptr && child->isVisible()) found.append(widget);
    }
    return found;
  }
  // By object name, which for a target is its id, or else by spoken name.
  QWidget& find(const std::string& name) const;
  bool shows(const std::string& text) const;
  std::string focus_name() const;
  // What the first field of one line holds, and the first of several lines.
  std::string typed_line() const;
  std::string typed_text() const;
  // Every word on view, or that a screen reader would speak.
  std::vector<std::string> words() const;
  QRect place_of(const QWidget& widget) const;
  // Saves the window as NAME.png if LUDUS_SCREENSHOTS names a folder.
  void photograph(const std::string& name);

  void sign_in(const std::string& code = "K7M-PX3-9RD");
  void click(const std::string& name);
  void touch(const std::string& name);
  void hover(const std::string& name);
  // From now on, no time passes after a screen has changed. `look` lets it pass once.
  void hurry();
  void look();
  // The second half of a double click, wherever the last click fell.
  void click_again();
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void type(const std::string& text);
  // What the keyboard sends while a key stays down.
  void repeat(Qt::Key key, const QString& text = {});

  bool waits_after_actions = true;

 private:
  QPoint point_on(const std::string& name) const;
  void after_action();

  std::unique_ptr<pupil::Window> window_;
  QPoint last_click_;
};

}  // namespace ludus::testing
