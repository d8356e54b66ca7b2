#include <fmt/core.h>

#include <algorithm>

#include "app/views/charts.h"
#include "engine/core/text.h"

namespace ludus::views {
namespace {

constexpr double box_width = 270;
constexpr double line_height = 20;
constexpr double padding = 8;
constexpr double gap = 28;
// The table below the diagram has the rest.
constexpr std::size_t most_outcomes_shown = 4;

using Lines = std::vector<std::string>;

std::string with_count(std::string_view what, int count) {
  return fmt::format("{} (n = {})", what, count);
}

// A label shrinks to fit its box, so a long one would be too small to read.
Lines folded(const std::string& text) {
  constexpr std::size_t most_characters = 36;
  if (character_count(text) <= most_characters) return {text};
  const std::size_t count_at = text.rfind(" (n = ");
  Lines lines = {""};
  for (const std::string& word : words(text.substr(0, count_at))) {
    if (!lines.back().empty() && character_count(lines.back() + word) >= most_characters)
      lines.emplace_back();
    lines.back() += (lines.back().empty() ? "" : " ") + word;
  }
  if (count_at != std::string::npos) lines.push_back(text.substr(count_at + 1));
  return lines;
}

// Returns the box's foot. The first text is its title.
double draw_box(Scene& scene, const std::string& id, Point top_centre, const Lines& texts) {
  Lines lines;
  for (const std::string& text : texts) std::ranges::copy(folded(text), std::back_inserter(lines));
  const std::size_t title_lines = folded(texts.front()).size();
  const Box box{top_centre.x - box_width / 2, top_centre.y, box_width,
                line_height * static_cast<double>(lines.size()) + 2 * padding};
  scene.rect(id, box, {palette::paper, palette::muted, 1}, 4);
  double y = box.y + padding;
  for (std::size_t i = 0; i < lines.size(); ++i, y += line_height) {
    scene.label(fmt::format("{}-{}", id, i), {box.x + padding, y + 1, box_width - 2 * padding, 18},
                lines[i], {.bold = i < title_lines});
  }
  scene.description += join(texts, "; ") + ". ";
  scene.height = std::max(scene.height, box.y + box.height + 2);
  return box.y + box.height;
}

// The last leg runs down or to the right.
void draw_arrow(Scene& scene, const std::string& id, const std::vector<Point>& path) {
  const Point tip = path.back();
  const bool runs_down = path[path.size() - 2].y < tip.y;
  scene.line(id, path, palette::muted, 1.5);
  scene.polygon(id + "-head",
                {tip, runs_down ? Point{tip.x - 5, tip.y - 9} : Point{tip.x - 9, tip.y - 5},
                 runs_down ? Point{tip.x + 5, tip.y - 9} : Point{tip.x - 9, tip.y + 5}},
                {palette::muted});
}

Lines losses(std::string title, const FlowGroup& group) {
  return {std::move(title), with_count("No consent", group.no_consent),
          with_count("Withdrawn", group.withdrawn)};
}

std::vector<Lines> arm_boxes(const Flow& flow, const FlowGroup& arm) {
  std::vector<Lines> boxes = {{with_count("Allocated to " + arm.condition, arm.pupils)},
                              losses(with_count("Lost", arm.no_consent + arm.withdrawn), arm)};
  if (flow.assign != Assign::pupil) boxes[0].push_back(counted_clusters(arm.clusters, flow.assign));
  if (!flow.visits.empty()) boxes.push_back({"Completed each visit"});
  for (std::size_t i = 0; i < flow.visits.size(); ++i)
    boxes.back().push_back(with_count(flow.visits[i], arm.completed[i]));
  boxes.push_back({with_count("Available for analysis", arm.taking_part())});
  const std::size_t shown = std::min(flow.outcomes.size(), most_outcomes_shown);
  for (std::size_t i = flow.outcomes.size() - shown; i < flow.outcomes.size(); ++i)
    boxes.back().push_back(with_count("With " + flow.outcomes[i], arm.measured[i]));
  return boxes;
}

}  // namespace

Scene flow_chart(const Flow& flow) {
  const auto arms = static_cast<double>(flow.arms.size());
  Scene scene;
  scene.width = std::max(arms * (box_width + gap), 2 * (box_width + 2 * gap));
  scene.height = 0;
  const double middle = scene.width / 2;
  int allocated = 0;
  for (const FlowGroup& arm : flow.arms) allocated += arm.pupils;

  const FlowGroup& left_out = flow.unallocated;
  const double enrolled_foot = draw_box(scene, "enrolled", {middle, 2},
                                        {with_count("Enrolled", allocated + left_out.pupils)});
  Lines reasons = losses(with_count("Not allocated", left_out.pupils), left_out);
  reasons.push_back(with_count("No condition yet", left_out.taking_part()));
  const double aside = middle + 1.5 * gap;
  const double aside_top = enrolled_foot + gap / 2;
  const double aside_foot =
      draw_box(scene, "left-out", {aside + box_width / 2, aside_top}, reasons);
  const double level = (aside_top + aside_foot) / 2;
  draw_arrow(scene, "to-left-out", {{middle, level}, {aside, level}});
  draw_arrow(scene, "to-allocated", {{middle, enrolled_foot}, {middle, aside_foot + gap / 2}});
  const double fork = draw_box(scene, "allocated", {middle, aside_foot + gap / 2},
                               {with_count("Allocated", allocated)});

  for (std::size_t arm = 0; arm < flow.arms.size(); ++arm) {
    const double x = scene.width * (static_cast<double>(arm) + 0.5) / arms;
    double top = fork + 1.5 * gap;
    std::vector<Point> path = {
        {middle, fork}, {middle, fork + gap / 2}, {x, fork + gap / 2}, {x, top}};
    int stage = 0;
    for (const Lines& lines : arm_boxes(flow, flow.arms[arm])) {
      const std::string id = fmt::format("arm-{}-{}", arm, stage++);
      draw_arrow(scene, "to-" + id, path);
      const double foot = draw_box(scene, id, {x, top}, lines);
      top = foot + gap;
      path = {{x, foot}, {x, top}};
    }
  }
  return scene;
}

}  // namespace ludus::views
