#pragma once

#include <functional>

#include "app/pupil/page.h"
#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/panels.h"
#include "protocols/sitting/screen.h"

class QProgressBar;

namespace ludus::pupil {

// Where the pupil is in the lesson, the time left, the way to stop, and on a board the rules.
class Header : public widgets::Panel {
 public:
  static constexpr int design_height = 56;

  Header(const PageContext& context, bool is_preview, std::function<void()> on_rules);
  void show_screen(const Screen& screen, const QString& lesson_title);
  void show_time_left(std::optional<std::int64_t> ms);

 private:
  const PageContext& context_;
  widgets::Label* title_;
  widgets::Label* time_left_;
  widgets::Label* progress_;
  QProgressBar* bar_;
  widgets::Button* rules_;
  widgets::Button* stop_;
};

// A line of words on a gold strip. With no words it is hidden.
class Banner : public widgets::Panel {
 public:
  static constexpr int design_height = 44;

  explicit Banner(const char* name);
  void show_words(const QString& words);

 private:
  widgets::Label* label_;
};

// Floats below the header while the host is slow.
QWidget* busy_sign(const PageContext& context, Phrase phrase, int width);

}  // namespace ludus::pupil
