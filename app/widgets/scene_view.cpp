#include "app/widgets/scene_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/widgets/buttons.h"
#include "app/widgets/scene_painter.h"
#include "engine/core/stroke.h"

namespace ludus::widgets {
namespace {

// The target of least cost, leaving out those that have none.
template <class Cost>
const Target* cheapest(const std::vector<Target>& targets, Point from, Cost cost_of) {
  const Target* best = nullptr;
  double least = INFINITY;
  for (const Target& target : targets) {
    const Point centre = target.box.centre();
    const double cost = cost_of(Point{centre.x - from.x, centre.y - from.y}, target);
    if (cost < least) std::tie(best, least) = std::pair(&target, cost);
  }
  return best;
}

// Dark beside bright, so that it shows on any board.
Drawing ring_round(const Box& box) {
  const double radius = std::min({18.0, box.width / 2, box.height / 2});
  Drawing ring;
  ring.rect("inner", box.inset(-1), {palette::none, tint::gold, 5}, radius - 2);
  ring.rect("outer", box.inset(-4), {palette::none, palette::ink, 3}, radius + 1);
  return ring;
}

}  // namespace

class SceneView::TargetButton : public Pressable {
 public:
  using Pressable::Pressable;

 protected:
  void paintEvent(QPaintEvent*) override {}
};

SceneView::SceneView(const Phrases& phrases, OnTap on_tap, OnStroke on_stroke, OnNote on_note)
    : phrases_(phrases),
      on_tap_(std::move(on_tap)),
      on_stroke_(std::move(on_stroke)),
      on_note_(std::move(on_note)) {
  setAccessibleName(qt_text(phrases(Phrase::board)));
  setFocusPolicy(on_tap_ ? Qt::ClickFocus : Qt::NoFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  slide_.setStartValue(0.0);
  slide_.setEndValue(1.0);
  slide_.setEasingCurve(QEasingCurve::InOutCubic);
  connect(&slide_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

// The buttons outlive the members that the filter uses.
SceneView::~SceneView() {
  for (const auto& [id, button] : buttons_) button->removeEventFilter(this);
}

void SceneView::show_scene(Scene scene, int slide_ms) {
  slide_start_ = drawing();
  given_ = std::move(scene);
  tried_.clear();
  arrange();
  if (!scene_.pen_area) pen_.lift();
  slide_.stop();
  if (slide_ms > 0 && !slide_start_.shapes.empty()) {
    slide_.setDuration(slide_ms);
    slide_.start();
  }
  setAccessibleDescription(qt_text(scene_.description));
  if (on_tap_) update_buttons();
  const auto awaited = std::ranges::find(scene_.targets, early_key_, &Target::named_key);
  if (!early_key_.empty() && awaited != scene_.targets.end() && !typing_.hasExpired()) {
    early_key_.clear();
    // Not while this screen is still arriving.
    QTimer::singleShot(0, this, [this, id = awaited->id] { on_tap_(id); });
  }
  update();
}

// A picture that cannot be played on has been given room for its wide arrangement.
void SceneView::arrange() {
  arranged_ = on_tap_ ? arrange_scene(given_, width(), height()) : Arrangement{given_};
}

Drawing SceneView::drawing() const {
  const bool sliding = slide_.state() == QAbstractAnimation::Running;
  return blend(slide_start_, scene_, sliding ? slide_.currentValue().toDouble() : 1);
}

void SceneView::update_buttons() {
  const Target* focused = focused_target();
  const bool had_focus = hasFocus() || isAncestorOf(window()->focusWidget());
  // Otherwise Qt would pass the focus to whatever follows a button that goes.
  if (had_focus && focused == nullptr) setFocus();
  std::erase_if(buttons_, [this](const auto& named) {
    if (find_target(named.first) != nullptr) return false;
    if (hovered_ == named.first) hovered_.clear();
    named.second->removeEventFilter(this);
    named.second->setObjectName("");
    named.second->hide();
    named.second->deleteLater();
    return true;
  });
  QWidget* previous = this;
  for (const Target& target : scene_.targets) {
    TargetButton*& button = buttons_[target.id];
    if (button == nullptr) {
      button = new TargetButton("", [this, id = target.id] { choose(id, false); }, this);
      button->setObjectName(qt_text(target.id));
      button->installEventFilter(this);
    }
    button->set_caption(qt_text(target.name));
    button->setAccessibleDescription(
        target.key.empty() ? "" : qt_text(phrases_(Phrase::key, {target.key})));
    button->raise();
    setTabOrder(std::exchange(previous, button), button);
  }
  place_buttons();
  if (had_focus) take_focus();
}

void SceneView::place_buttons() {
  if (!on_tap_) return;
  for (const Target& target : scene_.targets) {
    TargetButton& button = *buttons_.at(target.id);
    button.setGeometry(scene_to_view().mapRect(qt_rect(target.box)).toRect());
    button.show();
  }
}

QTransform SceneView::scene_to_view() const {
  const double scale = std::min(width() / scene_.width, height() / scene_.height);
  return {scale,
          0,
          0,
          scale,
          (width() - scale * scene_.width) / 2,
          (height() - scale * scene_.height) / 2};
}

const Target* SceneView::find_target(const std::string& id) const {
  const auto found = std::ranges::find(scene_.targets, id, &Target::id);
  return found == scene_.targets.end() ? nullptr : &*found;
}

const Target* SceneView::focused_target() const {
  const QWidget* focused = window()->focusWidget();
  if (focused == nullptr || focused->parent() != this) return nullptr;
  return find_target(focused->objectName().toStdString());
}

void SceneView::focus_on(const Target* target) {
  if (target != nullptr) buttons_.at(target->id)->setFocus();
}

void SceneView::take_focus() {
  if (!keyboard_place_ || scene_.targets.empty()) return setFocus();
  const Target* same = find_target(keyboard_place_->id);
  focus_on(same ? same
                : cheapest(scene_.targets, keyboard_place_->box.centre(),
                           [](Point offset, const Target& target) {
                             constexpr double last_resort = 1e6;
                             return target.kind == Target::Kind::fatal
                                        ? last_resort
                                        : std::hypot(offset.x, offset.y);
                           }));
}

void SceneView::move_focus(Point way) {
  if (scene_.targets.empty()) return;
  const Target* from = focused_target();
  if (from == nullptr) return focus_on(&scene_.targets.front());
  focus_on(cheapest(scene_.targets, from->box.centre(), [way](Point offset, const Target&) {
    const double along = offset.x * way.x + offset.y * way.y;
    const double aside = std::abs(offset.x * way.y - offset.y * way.x);
    return along > 1 ? along + 3 * aside : INFINITY;
  }));
}

bool SceneView::take_key(const QKeyEvent& event) {
  if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
  switch (event.key()) {
    case Qt::Key_Left: move_focus({-1, 0}); return true;
    case Qt::Key_Right: move_focus({1, 0}); return true;
    case Qt::Key_Up: move_focus({0, -1}); return true;
    case Qt::Key_Down: move_focus({0, 1}); return true;
    default: break;
  }
  const bool is_named = is_enter(event) || event.key() == Qt::Key_Backspace;
  const std::string key = !is_named         ? event.text().toLower().toStdString()
                          : is_enter(event) ? "Enter"
                                            : "Backspace";
  const auto keyed =
      std::ranges::find(scene_.targets, key, is_named ? &Target::named_key : &Target::key);
  if (key.empty()) return false;
  if (keyed == scene_.targets.end()) {
    early_key_ = is_named && !typing_.hasExpired() && !scene_.targets.empty() ? key : "";
    return !early_key_.empty();
  }
  constexpr int typing_ms = 1500;
  typing_.setRemainingTime(is_named ? 0 : typing_ms);
  early_key_.clear();
  if (!event.isAutoRepeat()) on_tap_(std::string(keyed->id));
  return true;
}

void SceneView::keyPressEvent(QKeyEvent* event) {
  const bool would_press = is_enter(*event) || event->key() == Qt::Key_Space;
  if (take_key(*event)) return;
  if (would_press && !scene_.targets.empty()) return focus_on(&scene_.targets.front());
  event->ignore();
}

void SceneView::choose(const std::string& id, bool has_been_seen) {
  const Target* target = find_target(id);
  if (target == nullptr) return;
  const double side = std::min(target->box.width, target->box.height) * scene_to_view().m11();
  const bool needs_trying =
      side < least_target || (target->kind == Target::Kind::placement && !has_been_seen);
  if (!is_touched_ || !needs_trying || tried_ == id) return on_tap_(id);
  tried_ = id;
  if (on_note_) on_note_(phrases_(Phrase::tap_again), false);
  update();
}

void SceneView::refuse(Point at) {
  // There is a prompt only on the pupil's turn.
  if (!on_note_ || scene_.prompt.empty()) return;
  std::string reason = phrases_(Phrase::nothing_to_tap);
  for (const Scene::Refusal& refusal : scene_.refusals) {
    if (std::ranges::any_of(refusal.boxes, [&](const Box& box) { return box.holds(at); }))
      reason = refusal.reason;
  }
  tried_.clear();
  on_note_(reason, true);
}

// A drag may start on a target, whose button then gets the rest of it.
void SceneView::follow_pointer(const QEvent& event, bool is_on_target) {
  const QEvent::Type type = event.type();
  const bool presses = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
  const bool lifts = type == QEvent::MouseButtonRelease;
  if (type == QEvent::KeyPress) is_touched_ = false;
  if (!on_tap_ || !(presses || lifts || type == QEvent::MouseMove)) return;
  const auto& mouse = static_cast<const QMouseEvent&>(event);
  if (type != QEvent::MouseMove && mouse.button() != Qt::LeftButton) return;
  const QPointF place = scene_to_view().inverted().map(mapFromGlobal(mouse.globalPosition()));
  const Point at{place.x(), place.y()};
  if (presses) {
    is_pressed_ = true;
    is_touched_ = mouse.deviceType() == QInputDevice::DeviceType::TouchScreen;
    pen_.press(at, scene_.pen_area);
    grip_.press(scene_, at);
  }
  pen_.drag(at);
  const std::optional<std::string> picked = grip_.drag(at);
  if (pen_.is_drawing() || grip_.is_carrying()) {
    // A drawn loop ends on the dot where it began, which must not count as a tap on it.
    for (const auto& [id, button] : buttons_) button->setDown(false);
    const Target* under = grip_.is_carrying() ? target_at(scene_, at) : nullptr;
    hovered_ = under != nullptr ? under->id : "";
    update();
  }
  if (picked) {
    // The next scene may not have the button that the drag began on.
    grabMouse();
    on_tap_(*picked);
  }
  if (lifts && std::exchange(is_pressed_, false)) lift_pointer(at, is_on_target);
}

void SceneView::lift_pointer(Point at, bool is_on_target) {
  if (mouseGrabber() == this) releaseMouse();
  const bool was_carrying = grip_.is_carrying();
  const std::optional<Point> drop = grip_.lift();
  const Target* target = target_at(scene_, at);
  std::vector<Point> stroke = pen_.lift();
  for (Point& point : stroke) point = arranged_.source(point);
  if (!stroke.empty()) {
    if (on_stroke_) on_stroke_(stroke_text(stroke));
  } else if (drop && target != nullptr && target->kind != Target::Kind::piece) {
    choose(std::string(target->id), true);
  } else if (drop || (!was_carrying && !is_on_target && target == nullptr)) {
    refuse(at);
  }
}

bool SceneView::event(QEvent* event) {
  follow_pointer(*event, false);
  const bool is_taken = QWidget::event(event);
  // Only the widget that accepts a press is sent the drag.
  if (event->type() == QEvent::MouseButtonPress && on_tap_) event->accept();
  return is_taken;
}

bool SceneView::eventFilter(QObject* watched, QEvent* event) {
  // A button presses itself again when a drag comes back over it.
  const bool is_drag = event->type() == QEvent::MouseMove && grip_.is_carrying();
  follow_pointer(*event, true);
  if (is_drag) return true;
  const auto id = [watched] { return watched->objectName().toStdString(); };
  switch (event->type()) {
    case QEvent::Enter: hovered_ = id(); break;
    case QEvent::Leave: hovered_.clear(); break;
    case QEvent::FocusOut: break;
    // The tap that chooses may come so soon that it is half of a double click.
    case QEvent::MouseButtonDblClick:
      if (tried_ == id()) buttons_.at(tried_)->setDown(true);
      break;
    case QEvent::FocusIn:
      if (const Target* target = find_target(id())) keyboard_place_ = *target;
      hovered_.clear();
      break;
    case QEvent::MouseButtonRelease:
      keyboard_place_.reset();
      setFocus();
      // A finger that lifts is no longer over anything.
      if (static_cast<QMouseEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)
        hovered_.clear();
      break;
    default: return false;
  }
  update();
  return false;
}

void SceneView::resizeEvent(QResizeEvent*) {
  const bool was_stacked = !arranged_.panes.empty();
  arrange();
  if (was_stacked || !arranged_.panes.empty()) slide_.stop();
  place_buttons();
}

void SceneView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setTransform(scene_to_view());
  paint_drawing(painter, drawing());
  paint_drawing(painter, pen_.ink());
  const Target* focused = focused_target();
  const Target* hovered = find_target(hovered_.empty() ? tried_ : hovered_);
  if (const Target* previewed = hovered ? hovered : focused)
    paint_drawing(painter, previewed->ghost);
  paint_drawing(painter, grip_.carried(scene_));
  for (const Target* target : {focused, hovered}) {
    if (target != nullptr) paint_drawing(painter, ring_round(target->box));
  }
}

}  // namespace ludus::widgets
