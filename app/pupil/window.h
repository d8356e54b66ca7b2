#pragma once

#include <QTimer>
#include <QWidget>
#include <memory>

#include "app/pupil/lesson.h"
#include "app/pupil/page.h"

namespace ludus::pupil {

class Banner;
class Header;

struct WindowOptions {
  double pace = 1;          // every wait and animation lasts so many times as long as usual
  bool is_preview = false;  // nobody signs in, and the header says that nothing is saved
};

// The pupil's whole program: it draws the host's screens and sends back what the pupil does.
class Window : public QWidget {
 public:
  explicit Window(std::unique_ptr<Host> host, WindowOptions options = {});
  ~Window() override;

  const Lesson& lesson() const { return lesson_; }

 protected:
  void resizeEvent(QResizeEvent*) override;
  void keyPressEvent(QKeyEvent* event) override;
  void changeEvent(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  // What a page held when a question about stopping, or a new sign-in, took its place.
  struct Unsent {
    Screen screen;
    std::vector<std::string> values;
  };

  Lesson::Listener listener();
  void guard();
  void act(Input::Kind kind, const std::string& value);
  void show_title(const std::string& title);
  void show_sign_in();
  void show_screen(const Screen& screen);
  void show_vote(const Screen& screen);
  Page* top_page() const { return cover_ != nullptr ? cover_ : page_; }
  void show_page_for(const Screen& screen);
  void show_start_over();
  void show_refusal(const std::string& reason);
  void show_trouble(const std::string& cause, std::function<void()> on_try_again);
  void show_pause(bool is_paused);
  void show_offline(bool is_offline);
  void cover_page(Page* cover);
  void uncover_page();
  void set_page(Page* page);
  void arrange();

  bool is_preview_;
  Lesson lesson_;
  PageContext context_;
  QString title_;
  Header* header_;
  QWidget* busy_sign_;
  QWidget* offline_sign_;
  Banner* news_;
  QTimer* guard_;  // while it runs, presses are ignored
  int vote_id_ = 0;
  std::optional<Screen> shown_;
  std::optional<Unsent> unsent_;
  std::vector<std::string> answered_;  // what the page held when an answer was last given
  Page* page_ = nullptr;
  Page* cover_ = nullptr;  // in place of the page, which keeps what was typed
  bool is_paused_ = false;
  bool held_key_is_spent_ = false;
};

}  // namespace ludus::pupil
