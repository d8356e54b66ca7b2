#include "app/widgets/grip.h"

#include <cmath>
#include <utility>

namespace ludus::widgets {

const Target* target_at(const Scene& scene, Point at) {
  const Target* top = nullptr;
  for (const Target& target : scene.targets) {
    if (target.box.holds(at)) top = &target;
  }
  return top;
}

void Grip::press(const Scene& scene, Point at) {
  *this = {};
  start_ = now_ = at;
  const Target* target = target_at(scene, at);
  // The piece in hand is gripped by its own shape, or by the target that it stands on.
  for (const Shape& shape : scene.shapes) {
    if (!scene.is_held(shape)) continue;
    if (target != nullptr ? target->box.holds(shape.box.centre()) : shape.box.holds(at))
      home_ = target != nullptr ? target->box : shape.box;
  }
  if (home_ || target == nullptr || target->kind != Target::Kind::piece) return;
  home_ = target->box;
  pick_up_ = target->id;
}

std::optional<std::string> Grip::drag(Point to) {
  constexpr double least_drag = 10;
  now_ = to;
  is_carrying_ |= home_ && std::hypot(to.x - start_.x, to.y - start_.y) >= least_drag;
  return is_carrying_ ? std::exchange(pick_up_, std::nullopt) : std::nullopt;
}

std::optional<Point> Grip::lift() {
  const Grip was = std::exchange(*this, {});
  return was.is_carrying_ && !was.home_->holds(was.now_) ? std::optional(was.now_) : std::nullopt;
}

Drawing Grip::carried(const Scene& scene) const {
  Drawing copy;
  for (const Shape& shape : scene.shapes) {
    if (is_carrying_ && scene.is_held(shape)) copy.shapes.push_back(shape);
  }
  if (copy.shapes.empty()) return copy;
  const Point centre = copy.shapes.front().box.centre();
  const Point shift{now_.x - centre.x, now_.y - centre.y};
  for (Shape& shape : copy.shapes) {
    shape.box = shape.box.moved(shift.x, shift.y);
    for (Point& point : shape.points) point = {point.x + shift.x, point.y + shift.y};
  }
  return copy;
}

}  // namespace ludus::widgets
