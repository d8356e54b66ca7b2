#include "protocols/sitting/screen_json.h"

#include <nlohmann/json.hpp>

namespace ludus::inline protocols {
namespace {

using Json = nlohmann::json;

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json box_json(const Box& box) { return {box.x, box.y, box.width, box.height}; }

Json boxes_json(const std::vector<Box>& boxes) {
  Json json = Json::array();
  for (const Box& box : boxes) json.push_back(box_json(box));
  return json;
}

Json shape_json(const Shape& shape) {
  Json json = {{"id", shape.id},
               {"kind", shape_kind_names[static_cast<int>(shape.kind)]},
               {"box", box_json(shape.box)}};
  if (shape.style.fill.visible()) json["fill"] = css_text(shape.style.fill);
  if (shape.style.stroke.visible()) {
    json["stroke"] = css_text(shape.style.stroke);
    json["stroke_width"] = shape.style.stroke_width;
  }
  if (shape.corner_radius > 0) json["corner_radius"] = shape.corner_radius;
  for (const Point point : shape.points) json["points"].push_back({point.x, point.y});
  if (shape.kind == Shape::Kind::label) {
    json["text"] = shape.text;
    json["colour"] = css_text(shape.lettering.colour);
    json["align"] = align_names[static_cast<int>(shape.lettering.align)];
    json["bold"] = shape.lettering.bold;
  }
  return json;
}

Json drawing_json(const Drawing& drawing) {
  Json shapes = Json::array();
  for (const Shape& shape : drawing.shapes) shapes.push_back(shape_json(shape));
  return shapes;
}

Json scene_json(const Scene& scene) {
  Json json = {
      {"width", scene.width},   {"height", scene.height},        {"description", scene.description},
      {"prompt", scene.prompt}, {"shapes", drawing_json(scene)}, {"targets", Json::array()}};
  for (const Target& target : scene.targets) {
    json["targets"].push_back({{"id", target.id},
                               {"name", target.name},
                               {"box", box_json(target.box)},
                               {"key", target.key},
                               {"ghost", drawing_json(target.ghost)}});
    Json& added = json["targets"].back();
    if (target.kind != Target::Kind::plain)
      added["kind"] = target_kind_names[static_cast<int>(target.kind)];
    if (!target.named_key.empty()) added["named_key"] = target.named_key;
  }
  for (const ScenePart& part : scene.parts) {
    json["parts"].push_back({{"role", part_role_names[static_cast<int>(part.role)]},
                             {"boxes", boxes_json(part.boxes)},
                             {"across", part.across},
                             {"fit", part_fit_names[static_cast<int>(part.fit)]}});
  }
  for (const Scene::Refusal& refusal : scene.refusals)
    json["refusals"].push_back({{"reason", refusal.reason}, {"boxes", boxes_json(refusal.boxes)}});
  if (!scene.held.empty()) json["held"] = scene.held;
  if (scene.pen_area) json["pen_area"] = box_json(*scene.pen_area);
  if (!scene.entry) return json;
  json["entry"]["button"] = scene.entry->button;
  for (const Entry::Field& field : scene.entry->fields) {
    json["entry"]["fields"].push_back({{"label", field.label},
                                       {"prefix", field.prefix},
                                       {"low", field.low},
                                       {"high", field.high},
                                       {"decimals", field.decimals}});
  }
  return json;
}

Json picture_json(const Picture& picture) {
  return {{"id", picture_id(*picture.bytes)}, {"description", picture.description}};
}

Json question_json(const Question& item) {
  Json json = {{"kind", question_kind_names[static_cast<int>(item.kind)]},
               {"prompt", item.prompt},
               {"choices", item.choices},
               {"faces", item.faces},
               {"whole", item.whole}};
  if (item.picture) json["picture"] = picture_json(*item.picture);
  if (item.figure) json["figure"] = scene_json(*item.figure);
  if (item.min) json["min"] = *item.min;
  if (item.max) json["max"] = *item.max;
  return json;
}

}  // namespace

std::string picture_id(std::string_view bytes) { return std::to_string(hash_text(bytes)); }

std::string to_json(const Screen& screen) {
  Json json = {{"id", screen.id},
               {"kind", screen_kind_names[static_cast<int>(screen.kind)]},
               {"title", screen.title},
               {"progress", screen.progress},
               {"share_done", screen.share_done},
               {"paragraphs", screen.paragraphs},
               {"message", screen.message},
               {"result", result_name(screen.result)},
               {"verdict", screen.verdict},
               {"buttons", Json::array()},
               {"wait_ms", screen.wait_ms},
               {"whose_turn", screen.whose_turn},
               {"can_stop", screen.can_stop},
               {"waiting_for", screen.waiting_for}};
  for (const Screen::Button& button : screen.buttons) {
    json["buttons"].push_back(
        {{"id", button.id}, {"label", button.label}, {"primary", button.primary}});
    if (!button.question.empty()) json["buttons"].back()["question"] = button.question;
  }
  for (const Screen::Frame& frame : screen.example) {
    json["example"].push_back({{"scene", scene_json(frame.scene)}, {"caption", frame.caption}});
  }
  if (!screen.news.empty()) json["news"] = screen.news;
  if (screen.picture) json["picture"] = picture_json(*screen.picture);
  if (screen.time_left_ms) json["time_left_ms"] = *screen.time_left_ms;
  if (screen.question) json["question"] = question_json(*screen.question);
  if (!screen.course.empty()) json["course"] = screen.course;
  if (!screen.sitting.empty()) json["sitting"] = screen.sitting;
  if (!screen.is_recorded) json["is_recorded"] = false;
  if (screen.asks_code) json["asks_code"] = true;
  if (screen.scene) json["scene"] = scene_json(*screen.scene);
  return text_of(json);
}

std::string to_json(const Scene& scene) { return text_of(scene_json(scene)); }

std::string to_json(const Input& input) {
  return Json{
      {"screen", input.screen},     {"kind", input_kind_names[static_cast<int>(input.kind)]},
      {"value", input.value},       {"shown_ms", input.shown_ms},
      {"acted_ms", input.acted_ms}, {"away_ms", input.away_ms}}
      .dump();
}

}  // namespace ludus::inline protocols
