#pragma once

#include <QAbstractButton>
#include <functional>
#include <optional>
#include <vector>

#include "app/widgets/theme.h"

class QKeyEvent;

namespace ludus::widgets {

bool is_enter(const QKeyEvent& event);

// How every button behaves: Enter and Space press it, and a held key presses it once.
class Pressable : public QAbstractButton {
 public:
  Pressable(const QString& caption, std::function<void()> on_press, QWidget* parent = nullptr);

  QString caption() const { return accessibleName(); }
  void set_caption(const QString& caption);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
};

// A raised key as wide as its caption, which wraps and shrinks when the layout has less room.
class Button : public Pressable {
 public:
  enum class Look { primary, plain };

  Button(const QString& caption, Look look, std::function<void()> on_press, double font_size = 24);
  // Asks for the width of the widest of them.
  void match_width_of(const std::vector<Button*>& others);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent*) override;

 private:
  Look look_;
  QStringList captions_to_match_;
};

// One of a set of answers, of which the chosen one is filled and ticked. Its caption wraps.
class ChoiceButton : public Pressable {
 public:
  enum class Tick { above, beside };
  struct Look {
    Tick tick = Tick::beside;
    bool is_tick_box = false;     // square, and ticked whatever the others are
    std::optional<double> smile;  // of its face, from -1 for sad to 1 for happy
  };
  static constexpr double font_size = 21;

  ChoiceButton(const QString& caption, Look look, std::function<void()> on_press);
  int heightForWidth(int width) const override;
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent*) override;

 private:
  QMarginsF caption_margins() const;

  Look look_;
};

}  // namespace ludus::widgets
