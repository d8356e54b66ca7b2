#include "engine/core/arrangement.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace ludus::inline engine {
namespace {

// In pixels of a phone. They grow with the room, up to half as much again.
constexpr Point phone_room{384, 560};
constexpr double box_gap = 4;
constexpr double part_gap = 8;
constexpr double least_control_height = 46;
constexpr double most_line_height = 190;
constexpr double history_in_view = 90;

constexpr double most_overhang = 1.3;

// A part in lines, with its scale across and down.
struct ScaledPart {
  ScaledPart(const ScenePart& given, double width, double zoom) : part(given) {
    const bool is_board = part.role == ScenePart::Role::board;
    across = is_board ? INFINITY : zoom;
    double lowest = INFINITY;
    for (std::span rest(part.boxes); !rest.empty(); rest = rest.subspan(lines.back().size())) {
      lines.push_back(rest.first(std::min<std::size_t>(part.across, rest.size())));
      const Point size = size_of(lines.back());
      across = std::min(across, (width - box_gap * (part.across - 1)) / size.x);
      if (!is_board) across = std::min(across, most_line_height * zoom / size.y);
      lowest = std::min(lowest, size.y);
    }
    down = part.fit == ScenePart::Fit::stretched ? 2 * across : across;
    if (part.role == ScenePart::Role::controls)
      down = std::max(down, least_control_height * zoom / lowest);
  }

  bool is_turned() const { return part.fit == ScenePart::Fit::turned; }
  Point size_of(const Box& box) const {
    return is_turned() ? Point{box.height, box.width} : Point{box.width, box.height};
  }
  Point size_of(std::span<const Box> line) const {
    Point size;
    for (const Box& box : line) size = {size.x + size_of(box).x, std::max(size.y, size_of(box).y)};
    return size;
  }
  double height() const {
    double total = part_gap - box_gap;
    for (const auto line : lines) total += size_of(line).y * down + box_gap;
    return total;
  }
  void shrink(double share) {
    down *= share;
    across = std::min(across, is_turned() ? 2 * down : down);
  }
  void add_panes(std::vector<Pane>& panes, double width, double top) const {
    const auto indent = [&](std::span<const Box> line) {
      return (width - size_of(line).x * across - box_gap * (std::ssize(line) - 1)) / 2;
    };
    for (const auto line : lines) {
      // A history is a table, so a short line keeps to its columns.
      double left = indent(part.role == ScenePart::Role::history ? lines.front() : line);
      const double height = size_of(line).y * down;
      for (const Box& box : line) {
        const Point size{size_of(box).x * across, size_of(box).y * down};
        panes.push_back(
            {box, {left, top + (height - size.y) / 2, size.x, size.y}, part.role, is_turned()});
        left += size.x + box_gap;
      }
      top += height + box_gap;
    }
  }

  const ScenePart& part;
  std::vector<std::span<const Box>> lines;
  double across;
  double down;
};

std::vector<Pane> stack_parts(const Scene& scene, double width, double height) {
  using enum ScenePart::Role;
  const double zoom = std::clamp(std::min(width / phone_room.x, height / phone_room.y), 1.0, 1.5);
  std::vector<ScaledPart> parts;
  for (const ScenePart& part : scene.parts) parts.emplace_back(part, width, zoom);
  const auto height_of = [&](ScenePart::Role role) {
    double total = 0;
    for (const ScaledPart& one : parts) total += one.part.role == role ? one.height() : 0;
    return total;
  };
  const double room = height - height_of(players) - height_of(controls) -
                      std::min(height_of(history), history_in_view * zoom) - part_gap;
  const double share = std::clamp(room / height_of(board), 0.3, 1.0);
  for (ScaledPart& one : parts) {
    if (one.part.role == board) one.shrink(share);
  }
  // A history grows into the spare room. With none, the board stands in the middle of it.
  double spare = height_of(history) > 0 ? 0 : std::max(0.0, room - height_of(board)) / 2;
  std::vector<Pane> panes;
  double top = box_gap;
  for (const ScaledPart& one : parts) {
    if (one.part.role == board) top += std::exchange(spare, 0);
    one.add_panes(panes, width, top);
    top += one.height();
  }
  return panes;
}

bool encloses(const Box& outer, const Box& inner) {
  return outer.inset(-1).holds({inner.x, inner.y}) &&
         outer.inset(-1).holds({inner.x + inner.width, inner.y + inner.height});
}

Box overlap_of(const Box& one, const Box& other) {
  const double x = std::max(one.x, other.x);
  const double y = std::max(one.y, other.y);
  return {x, y, std::min(one.x + one.width, other.x + other.width) - x,
          std::min(one.y + one.height, other.y + other.height) - y};
}

Box bent_box(const Pane& pane, const Box& box) {
  const Point near = pane.place({box.x, box.y});
  const Point far = pane.place({box.x + box.width, box.y + box.height});
  return {near.x, near.y, far.x - near.x, far.y - near.y};
}

// The scale of whatever keeps its proportions.
double even_scale(const Pane& pane) {
  const double across = pane.to.width / pane.from.width;
  const double down = pane.to.height / pane.from.height;
  return pane.is_turned ? std::sqrt(across * down) : std::min(across, down);
}

Box even_box(const Pane& pane, const Box& box) {
  return Box::around(pane.place(box.centre()), box.width * even_scale(pane),
                     box.height * even_scale(pane));
}

Shape shape_in(const Pane& pane, Shape shape) {
  const double scale = even_scale(pane);
  const Box was = shape.box;
  const bool is_even = shape.kind == Shape::Kind::label ||
                       (shape.kind != Shape::Kind::line && !encloses(was, pane.from) &&
                        (pane.is_turned || std::abs(was.width - was.height) < 1));
  shape.box = is_even ? even_box(pane, was) : bent_box(pane, was);
  for (Point& point : shape.points) {
    point = is_even ? Point{shape.box.x + (point.x - was.x) * scale,
                            shape.box.y + (point.y - was.y) * scale}
                    : pane.place(point);
  }
  shape.style.stroke_width *= scale;
  shape.corner_radius *= scale;
  return shape;
}

bool cuts(const Pane& pane, const Shape& shape) {
  return pane.role == ScenePart::Role::board && shape.kind == Shape::Kind::rect;
}

// A shape that is much larger than the pane is only what the pane stood on.
bool takes(const Pane& pane, const Shape& shape) {
  const Box overlap = overlap_of(shape.box, pane.from);
  if (cuts(pane, shape)) return std::min(overlap.width, overlap.height) > 0;
  return pane.from.holds(shape.box.centre()) &&
         shape.box.width <= most_overhang * pane.from.width &&
         shape.box.height <= most_overhang * pane.from.height;
}

Drawing drawing_in(std::span<const Pane> panes, std::span<const Shape> shapes) {
  Drawing drawing;
  for (const Shape& shape : shapes) {
    const bool is_off_board = std::ranges::any_of(panes, [&](const Pane& pane) {
      return pane.role != ScenePart::Role::board && encloses(pane.from, shape.box);
    });
    std::string id = shape.id;
    for (const Pane& pane : panes) {
      if ((is_off_board && pane.role == ScenePart::Role::board) || !takes(pane, shape)) continue;
      Shape piece = shape;
      if (cuts(pane, shape)) piece.box = overlap_of(shape.box, pane.from);
      piece.id = id;
      id += "-again";
      drawing.shapes.push_back(shape_in(pane, std::move(piece)));
    }
  }
  return drawing;
}

Box touch_box(const Pane& pane, const Box& box) {
  return pane.is_turned && !encloses(box, pane.from) ? even_box(pane, box)
                                                     : bent_box(pane, overlap_of(box, pane.from));
}

}  // namespace

Point Pane::place(Point in_scene) const {
  Point share{(in_scene.x - from.x) / from.width, (in_scene.y - from.y) / from.height};
  if (is_turned) std::swap(share.x, share.y);
  return {to.x + share.x * to.width, to.y + share.y * to.height};
}

Point Pane::source(Point shown) const {
  Point share{(shown.x - to.x) / to.width, (shown.y - to.y) / to.height};
  if (is_turned) std::swap(share.x, share.y);
  return {from.x + share.x * from.width, from.y + share.y * from.height};
}

Point Arrangement::source(Point shown) const {
  const auto board = std::ranges::find(panes, ScenePart::Role::board, &Pane::role);
  return board == panes.end() ? shown : board->source(shown);
}

Arrangement arrange_scene(const Scene& scene, double width, double height) {
  if (scene.parts.empty() || width <= 0 || width > 1.15 * height) return {scene};
  Arrangement arranged{scene, stack_parts(scene, width, height)};
  const std::vector<Pane>& panes = arranged.panes;
  Scene& shown = arranged.scene;
  shown.parts.clear();
  shown.width = width;
  shown.height = height;
  for (const Pane& pane : panes) shown.height = std::max(shown.height, pane.to.y + pane.to.height);

  // A rectangle that lies behind the whole scene lies behind all the parts.
  std::span shapes(scene.shapes);
  const Box most_of_it = Box{0, 0, scene.width, scene.height}.inset(8);
  const bool has_backdrop =
      !shapes.empty() && shapes[0].kind == Shape::Kind::rect && encloses(shapes[0].box, most_of_it);
  shown.shapes = drawing_in(panes, shapes.subspan(has_backdrop ? 1 : 0)).shapes;
  if (has_backdrop) {
    Shape& backdrop = *shown.shapes.insert(shown.shapes.begin(), shapes[0]);
    backdrop.box = {0, 0, width, shown.height};
    backdrop.style.stroke = palette::none;
  }

  const auto box_shown = [&](const Box& box) {
    std::optional<Box> last;
    for (const Pane& pane : panes) {
      if (pane.from.holds(box.centre())) last = touch_box(pane, box);
    }
    return last;
  };
  std::erase_if(shown.targets, [&](const Target& target) { return !box_shown(target.box); });
  for (Target& target : shown.targets) {
    target.box = *box_shown(target.box);
    target.ghost = drawing_in(panes, target.ghost.shapes);
  }
  for (Scene::Refusal& refusal : shown.refusals) {
    std::erase_if(refusal.boxes, [&](const Box& box) { return !box_shown(box); });
    for (Box& box : refusal.boxes) box = *box_shown(box);
  }
  if (scene.pen_area) shown.pen_area = box_shown(*scene.pen_area);
  return arranged;
}

}  // namespace ludus::inline engine
