#include "engine/play/move_marks.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/play/taps.h"

namespace ludus::inline engine {
namespace {

constexpr double sign_radius = 17;

bool has_shape(const Scene& scene, const std::string& id) {
  return std::ranges::count(scene.shapes, id, &Shape::id) > 0;
}

bool has_button(const Scene& scene, const Target& target) {
  return has_shape(scene, target.id + "-face");
}

// A ghost that is much larger than its target, such as a domino, needs no ring.
bool is_dwarfed_by_ghost(const Target& target) {
  return std::ranges::any_of(target.ghost.shapes, [&](const Shape& shape) {
    return shape.kind == Shape::Kind::polygon &&
           shape.box.width * shape.box.height > 1.5 * target.box.width * target.box.height;
  });
}

// What a move adds where no ghost shows it, such as the line in Sprouts.
std::optional<Shape> line_added_by(const Play& play, const std::string& move, SceneStyle style) {
  if (play.game().keeps_secrets()) return std::nullopt;
  const auto names = numbered_players(play.game());
  const auto after = play.clone();
  after->apply(move);
  const Scene before = play.scene(play.to_move(), names, "", style);
  for (const Shape& shape : after->scene(play.to_move(), names, "", style).shapes) {
    if (shape.kind == Shape::Kind::line && !has_shape(before, shape.id)) return shape;
  }
  return std::nullopt;
}

// The marks of one move. The cross is purple, since red is the second player's colour.
class Marker {
 public:
  Marker(const std::string& move, MoveSign sign)
      : is_tick_(sign == MoveSign::tick),
        id_((is_tick_ ? "ticked-" : "crossed-") + move + "-"),
        colour_(is_tick_ ? palette::green : palette::purple) {}

  void ring(Box box) {
    marks_.rect(next_id(), box.inset(is_tick_ ? 0 : 5), {colour_.faded(30), colour_, 5}, 10);
    put_sign_on(box);
  }

  void trace(Shape shape) {
    if (shape.kind == Shape::Kind::label) return;
    shape.id = next_id();
    shape.style = shape.kind == Shape::Kind::line ? Style{palette::none, colour_.faded(170), 7}
                                                  : Style{colour_.faded(90), colour_, 3};
    marks_.shapes.push_back(std::move(shape));
  }

  // The two signs take different corners, in case the moves end at one place.
  void put_sign_on(Box box) {
    const double in = std::min({8.0, box.width / 2, box.height / 2});
    sign_at_ = {is_tick_ ? box.x + box.width - in : box.x + in, box.y + in};
  }

  // The marks go under any other move's sign.
  void add_to(Scene& scene) const {
    const auto first_sign = std::ranges::find_if(
        scene.shapes, [](const Shape& shape) { return shape.id.ends_with("-move-badge"); });
    scene.shapes.insert(first_sign, marks_.shapes.begin(), marks_.shapes.end());
    const Point centre{std::clamp(sign_at_.x, sign_radius, scene.width - sign_radius),
                       std::clamp(sign_at_.y, sign_radius, scene.height - sign_radius)};
    scene.circle(id_ + "move-badge", centre, sign_radius, {colour_, palette::white, 2});
    scene.label(id_ + "sign", Box::around(centre, 26, 30), is_tick_ ? "✓" : "✗",
                {.colour = palette::white, .bold = true});
  }

 private:
  std::string next_id() const { return id_ + std::to_string(marks_.shapes.size()); }

  bool is_tick_;
  std::string id_;
  Colour colour_;
  Drawing marks_;
  Point sign_at_;
};

}  // namespace

void mark_move(Scene& scene, const Play& play, const std::string& move, MoveSign sign,
               SceneStyle style, std::string_view draft) {
  const std::optional<Route> route = route_to(play, move);
  if (!route || !route->is_pointed()) return;
  const auto names = numbered_players(play.game());
  Marker marker(move, sign);
  bool has_ghost = false;
  std::string so_far;
  for (const Target& step : route->taps) {
    // A route is found with the mover's side near, so each target is looked up again in this style.
    const Scene offered = play.scene(play.to_move(), names, so_far, style);
    const Target& tap = *std::ranges::find(offered.targets, step.id, &Target::id);
    // A button such as Turn is no part of the move, but it is shown to a pupil who needs it next.
    const bool is_next = so_far == draft && !scene.targets.empty();
    const bool is_part =
        !has_button(offered, tap) ||
        (has_button(scene, tap) && (!tap.move.empty() || !tap.ghost.shapes.empty()));
    // A ring could be lost on a button of its own colour.
    if ((is_part || is_next) && !is_dwarfed_by_ghost(tap))
      marker.ring(has_button(offered, tap) ? tap.box.inset(-4) : tap.box);
    if (is_part) marker.put_sign_on(tap.box);
    for (const Shape& shape : tap.ghost.shapes) marker.trace(shape);
    has_ghost |= !tap.ghost.shapes.empty();
    so_far = tap.draft;
  }
  if (!has_ghost && route->taps.size() > 1) {
    if (const std::optional<Shape> line = line_added_by(play, move, style)) {
      marker.trace(*line);
      marker.put_sign_on(Box::around(line->points[line->points.size() / 2], 0, 0));
    }
  }
  marker.add_to(scene);
}

}  // namespace ludus::inline engine
