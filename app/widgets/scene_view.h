#pragma once

#include <QDeadlineTimer>
#include <QVariantAnimation>
#include <QWidget>
#include <functional>
#include <map>
#include <optional>

#include "app/widgets/grip.h"
#include "app/widgets/pen.h"
#include "engine/core/arrangement.h"
#include "engine/core/scene.h"
#include "protocols/model/phrases.h"

namespace ludus::widgets {

// Shows a scene, scaled to fit, and moves smoothly to the next. Each target is an unpainted child
// button named by its id, which gives it a place in the tab order and a voice in screen readers.
class SceneView : public QWidget {
 public:
  using OnTap = std::function<void(const std::string& target_id)>;
  using OnStroke = std::function<void(const std::string& stroke_text)>;
  // Why a tap did nothing, or else that it needs another.
  using OnNote = std::function<void(const std::string& text, bool is_refusal)>;

  // The phrases must outlive the view.
  explicit SceneView(const Phrases& phrases, OnTap on_tap = {}, OnStroke on_stroke = {},
                     OnNote on_note = {});
  ~SceneView() override;

  void show_scene(Scene scene, int slide_ms = 0);
  // What is on view now, part of the way to the scene while it slides.
  Drawing drawing() const;
  // Goes to the target where the keyboard last was, if there is one.
  void take_focus();
  // Takes a target's own key, or an arrow. For keys pressed while the focus is nearby.
  bool take_key(const QKeyEvent& event);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent*) override;
  void resizeEvent(QResizeEvent*) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  class TargetButton;

  QTransform scene_to_view() const;
  void arrange();
  void update_buttons();
  void place_buttons();
  const Target* find_target(const std::string& id) const;
  const Target* focused_target() const;
  void focus_on(const Target* target);
  void move_focus(Point way);
  void follow_pointer(const QEvent& event, bool is_on_target);
  void lift_pointer(Point at, bool is_on_target);
  void choose(const std::string& id, bool has_been_seen);
  void refuse(Point at);

  const Phrases& phrases_;
  OnTap on_tap_;
  OnStroke on_stroke_;
  OnNote on_note_;
  Pen pen_;
  Grip grip_;
  Scene given_;
  Arrangement arranged_;
  const Scene& scene_ = arranged_.scene;
  Drawing slide_start_;
  QVariantAnimation slide_;
  std::map<std::string, TargetButton*> buttons_;
  std::string hovered_;
  std::string tried_;  // the target that one more tap of a finger will choose
  bool is_touched_ = false;
  bool is_pressed_ = false;
  // A quick typist's Enter comes before the screen that has the last digit.
  QDeadlineTimer typing_;
  std::string early_key_;
  // A click forgets it: a ring left on the last move would nudge a pupil to repeat that move.
  std::optional<Target> keyboard_place_;
};

}  // namespace ludus::widgets
