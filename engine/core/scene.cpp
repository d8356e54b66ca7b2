#include "engine/core/scene.h"

#include <algorithm>

namespace ludus::inline engine {
namespace {

Box bounds_of(const std::vector<Point>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

ScenePart part_in_lines(ScenePart::Role role, std::vector<Box> boxes, int across) {
  if (across == 0) across = static_cast<int>(boxes.size());
  return {role, std::move(boxes), across};
}

}  // namespace

Box spanning(Box one, Box other) {
  return bounds_of({{one.x, one.y},
                    {one.x + one.width, one.y + one.height},
                    {other.x, other.y},
                    {other.x + other.width, other.y + other.height}});
}

void Drawing::rect(std::string id, Box box, Style style, double corner_radius) {
  shapes.push_back({std::move(id), Shape::Kind::rect, box, style, corner_radius});
}

void Drawing::ellipse(std::string id, Box box, Style style) {
  shapes.push_back({std::move(id), Shape::Kind::ellipse, box, style});
}

void Drawing::circle(std::string id, Point centre, double radius, Style style) {
  ellipse(std::move(id), Box::around(centre, 2 * radius, 2 * radius), style);
}

void Drawing::line(std::string id, std::vector<Point> points, Colour colour, double width) {
  const Box box = bounds_of(points);
  const Style style{palette::none, colour, width};
  shapes.push_back({std::move(id), Shape::Kind::line, box, style, 0, std::move(points)});
}

void Drawing::polygon(std::string id, std::vector<Point> points, Style style) {
  const Box box = bounds_of(points);
  shapes.push_back({std::move(id), Shape::Kind::polygon, box, style, 0, std::move(points)});
}

void Drawing::label(std::string id, Box box, Message text, Lettering lettering) {
  shapes.push_back({.id = std::move(id),
                    .kind = Shape::Kind::label,
                    .box = box,
                    .text = std::move(text),
                    .lettering = lettering});
}

void Scene::add_part(ScenePart part) {
  if (part.boxes.empty()) return;
  const auto place = std::ranges::upper_bound(parts, part.role, {}, &ScenePart::role);
  parts.insert(place, std::move(part));
}

void Scene::add_board(Box box, ScenePart::Fit fit) {
  add_part({ScenePart::Role::board, {box}, 1, fit});
}

void Scene::add_players(std::vector<Box> boxes) {
  add_part(part_in_lines(ScenePart::Role::players, std::move(boxes), 0));
}

void Scene::add_controls(std::vector<Box> boxes, int across) {
  add_part(part_in_lines(ScenePart::Role::controls, std::move(boxes), across));
}

void Scene::add_history(std::vector<Box> boxes, int across) {
  add_part(part_in_lines(ScenePart::Role::history, std::move(boxes), across));
}

void Scene::refuse(Box box, Message reason) {
  if (refusals.empty() || refusals.back().reason != reason) refusals.push_back({std::move(reason)});
  refusals.back().boxes.push_back(box);
}

bool Scene::is_held(const Shape& shape) const {
  return !held.empty() && (shape.id == held || shape.id.starts_with(held + "-"));
}

void Scene::remove_inputs() {
  targets.clear();
  entry.reset();
  pen_area.reset();
  refusals.clear();
}

Target& Scene::target(Target added) { return targets.emplace_back(std::move(added)); }

void Scene::button(Target added, Message caption, bool enabled, Colour colour) {
  const Box box = added.box;
  const double lip = std::min(6.0, box.height / 12);
  const double radius = std::min(14.0, box.width / 5);
  const Box face{box.x, box.y, box.width, box.height - lip};
  rect(added.id + "-lip", face.moved(0, lip), {enabled ? palette::ink : palette::line}, radius);
  rect(added.id + "-face", face, {enabled ? colour : palette::panel}, radius);
  label(added.id + "-caption", Box::around(face.centre(), face.width * 0.8, face.height * 0.6),
        std::move(caption), {.colour = enabled ? palette::white : palette::muted, .bold = true});
  if (enabled) target(std::move(added));
}

void for_each_text(Scene& scene, const std::function<void(Message&)>& visit) {
  visit(scene.description);
  visit(scene.prompt);
  for (Shape& shape : scene.shapes) visit(shape.text);
  for (Target& target : scene.targets) {
    visit(target.name);
    for (Shape& shape : target.ghost.shapes) visit(shape.text);
  }
  for (Scene::Refusal& refusal : scene.refusals) visit(refusal.reason);
  if (!scene.entry) return;
  visit(scene.entry->button);
  for (Entry::Field& field : scene.entry->fields) visit(field.label);
}

}  // namespace ludus::inline engine
