#include "app/widgets/scene_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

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
    const double cost = cost_of(Point{centre.x - from.x, centre.y - from.y});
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

SceneView::SceneView(const Phrases& phrases, OnTap on_tap, OnStroke on_stroke)
    : phrases_(phrases), on_tap_(std::move(on_tap)), on_stroke_(std::move(on_stroke)) {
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
  scene_ = std::move(scene);
  if (!scene_.pen_area) pen_.lift();
  slide_.stop();
  if (slide_ms > 0 && !slide_start_.shapes.empty()) {
    slide_.setDuration(slide_ms);
    slide_.start();
  }
  setAccessibleDescription(qt_text(scene_.description));
  if (on_tap_) update_buttons();
  update();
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
      button = new TargetButton("", [this, id = target.id] { on_tap_(id); }, this);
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
  focus_on(same ? same : cheapest(scene_.targets, keyboard_place_->box.centre(), [](Point offset) {
    return std::hypot(offset.x, offset.y);
  }));
}

void SceneView::move_focus(Point way) {
  if (scene_.targets.empty()) return;
  const Target* from = focused_target();
  if (from == nullptr) return focus_on(&scene_.targets.front());
  focus_on(cheapest(scene_.targets, from->box.centre(), [way](Point offset) {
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
  const std::string key = event.text().toLower().toStdString();
  const auto keyed = std::ranges::find(scene_.targets, key, &Target::key);
  if (key.empty() || keyed == scene_.targets.end()) return false;
  if (!event.isAutoRepeat()) buttons_.at(keyed->id)->click();
  return true;
}

void SceneView::keyPressEvent(QKeyEvent* event) {
  const bool would_press = is_enter(*event) || event->key() == Qt::Key_Space;
  if (would_press && !scene_.targets.empty()) return focus_on(&scene_.targets.front());
  event->setAccepted(take_key(*event));
}

// A drag may start on a target, whose button then gets the rest of it.
void SceneView::follow_pen(const QEvent& event) {
  const QEvent::Type type = event.type();
  const bool presses = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
  const bool lifts = type == QEvent::MouseButtonRelease;
  if (!on_stroke_ || !scene_.pen_area || !(presses || lifts || type == QEvent::MouseMove)) return;
  const auto& mouse = static_cast<const QMouseEvent&>(event);
  if (type != QEvent::MouseMove && mouse.button() != Qt::LeftButton) return;
  const QPointF at = scene_to_view().inverted().map(mapFromGlobal(mouse.globalPosition()));
  if (presses) pen_.press({at.x(), at.y()}, scene_.pen_area);
  pen_.drag({at.x(), at.y()});
  if (pen_.is_drawing()) {
    // A drawn loop ends on the dot where it began, which must not count as a tap on it.
    for (const auto& [id, button] : buttons_) button->setDown(false);
    update();
  }
  if (!lifts) return;
  if (const std::vector<Point> stroke = pen_.lift(); !stroke.empty())
    on_stroke_(stroke_text(stroke));
}

bool SceneView::event(QEvent* event) {
  follow_pen(*event);
  const bool is_taken = QWidget::event(event);
  // Only the widget that accepts a press is sent the drag.
  if (event->type() == QEvent::MouseButtonPress && scene_.pen_area) event->accept();
  return is_taken;
}

bool SceneView::eventFilter(QObject* watched, QEvent* event) {
  follow_pen(*event);
  const auto id = [watched] { return watched->objectName().toStdString(); };
  switch (event->type()) {
    case QEvent::Enter: hovered_ = id(); break;
    case QEvent::Leave: hovered_.clear(); break;
    case QEvent::FocusOut: break;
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

void SceneView::resizeEvent(QResizeEvent*) { place_buttons(); }

void SceneView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setTransform(scene_to_view());
  paint_drawing(painter, drawing());
  paint_drawing(painter, pen_.ink());
  const Target* focused = focused_target();
  const Target* hovered = find_target(hovered_);
  if (const Target* previewed = hovered ? hovered : focused)
    paint_drawing(painter, previewed->ghost);
  for (const Target* target : {focused, hovered}) {
    if (target != nullptr) paint_drawing(painter, ring_round(target->box));
  }
}

}  // namespace ludus::widgets
