#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/games/experiments/sunflower/sunflower.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::sunflower {
namespace {

constexpr double ground = 400;
constexpr double stem_x = 230;
constexpr Colour leaf_green = rgb(0x3E8E41);
constexpr Colour potions[] = {palette::blue, palette::vermilion, palette::purple};

double y_at(double cm) { return ground - cm * 1.15; }

void draw_garden(Scene& scene, int tallest) {
  scene.rect("sky", {8, 8, 432, 444}, {rgb(0xDDF0FB)}, 14);
  scene.rect("soil", {8, ground, 432, 52}, {palette::dark_wood}, 14);
  scene.rect("grass", {8, ground - 2, 432, 16}, {rgb(0x6DB35A)});
  scene.line("rule", {{74, ground}, {74, y_at(tallest_cm)}}, palette::muted, 3);
  for (int cm = 50; cm <= tallest_cm; cm += 50) {
    scene.line(fmt::format("tick-{}", cm), {{68, y_at(cm)}, {80, y_at(cm)}}, palette::muted, 3);
    scene.label(fmt::format("cm-{}", cm), {16, y_at(cm) - 11, 46, 22}, std::to_string(cm),
                {palette::muted, Align::right});
  }
  scene.line("prize-line", {{84, y_at(prize_cm)}, {428, y_at(prize_cm)}}, palette::orange, 2);
  scene.label("prize", {340, y_at(prize_cm) - 24, 88, 22}, msg("Prize"),
              {palette::ink, Align::right, true});
  if (tallest == 0) return;
  scene.line("best-line", {{84, y_at(tallest)}, {428, y_at(tallest)}}, palette::blue.faded(120), 2);
  scene.label("best", {304, y_at(tallest) + 3, 124, 22}, msg("Best {height} cm", tallest),
              {palette::blue, Align::right, true});
}

// The parts keep their ids, so a client shows the flower growing from one height to the next. The
// top of the head is the height.
void draw_flower(Scene& scene, int cm) {
  const double size = 5 + cm / 10.0;
  const Point head{stem_x, std::min(ground - 3, y_at(cm) + size)};
  scene.rect("stem", {stem_x - 1.5 - size / 12, head.y, 3 + size / 6, ground + 4 - head.y},
             {leaf_green}, 3);
  for (int leaf = 0; leaf < 4; ++leaf) {
    const double way = leaf % 2 == 0 ? size : -size;
    const double y = ground - (ground - head.y) * (0.18 + 0.15 * leaf);
    const auto at = [&](double out, double up) { return Point{stem_x + way * out, y - size * up}; };
    scene.polygon(
        fmt::format("leaf-{}", leaf),
        {at(0, 0), at(0.3, 0.5), at(0.9, 0.75), at(1.7, 0.65), at(1.2, 0.1), at(0.6, -0.1)},
        {leaf_green});
  }
  constexpr int petals = 14;
  for (int petal = 0; petal < petals; ++petal) {
    const auto at = [&](double turn, double out) {
      const double angle = 2 * std::numbers::pi * (petal + turn) / petals;
      return Point{head.x + size * out * std::sin(angle), head.y - size * out * std::cos(angle)};
    };
    scene.polygon(fmt::format("petal-{}", petal), {head, at(-0.5, 0.7), at(0, 1), at(0.5, 0.7)},
                  {rgb(0xFFC61E), palette::orange, 1});
  }
  scene.circle("seeds", head, size * 0.45, {rgb(0x5B3A1A)});
}

Box note_box(int chemical) { return {454, 108 + 148.0 * chemical, 176, 40}; }

void draw_bottle(Scene& scene, const Sheet& sheet, int chemical) {
  const Message& name = doses()[chemical].label;
  const double top = 12 + 148.0 * chemical;
  const int dose = sheet.clues.empty() ? 0 : trial_of(sheet.clues.back().move)[chemical];
  const double depth = 3 + 57.0 * dose / 2000;
  scene.rect("cork-" + name, {483, top, 22, 22}, {palette::wood}, 4);
  scene.rect("bottle-" + name, {462, top + 18, 64, 70}, {palette::white, palette::muted, 3}, 10);
  scene.rect("dose-" + name, {467, top + 83 - depth, 54, depth}, {potions[chemical].faded(170)}, 3);
  scene.label("name-" + name, {540, top + 16, 90, 40}, name,
              {potions[chemical], Align::left, true});
  if (!sheet.clues.empty())
    scene.label("amount-" + name, {540, top + 58, 90, 28}, number_text(dose),
                {.align = Align::left});
  add_finding(scene, sheet, name, {msg("helps"), msg("harms"), msg("not sure")},
              note_box(chemical));
}

}  // namespace

Scene Sunflower::scene(const Sheet& sheet) const {
  Scene scene;
  scene.description = msg("A garden, where {height} cm wins the prize.", prize_cm);
  scene.prompt = msg("Choose the doses.");
  draw_garden(scene, tallest_in(sheet.clues));
  draw_flower(scene, sheet.clues.empty() ? 0 : sheet.clues.back().answer);
  if (!sheet.clues.empty()) {
    scene.label("height", Box::around({stem_x, 433}, 200, 32),
                msg("{height} cm", sheet.clues.back().answer),
                {.colour = palette::white, .bold = true});
  }
  for (int chemical = 0; chemical < 3; ++chemical) draw_bottle(scene, sheet, chemical);
  scene.add_board({6, 6, 630, 448});
  scene.add_controls({note_box(0), note_box(1), note_box(2)});
  ClueTable table{{"A", "B", "C", msg("cm")}};
  for (const Clue& clue : sheet.clues) {
    const auto [a, b, c] = trial_of(clue.move);
    table.rows.push_back(
        {number_text(a), number_text(b), number_text(c), std::to_string(clue.answer)});
  }
  const Message heading = msg("Seeds left: {count}", most_trials - std::ssize(sheet.clues));
  draw_clue_table(scene, draw_notebook(scene, sheet, heading, 444), table);
  scene.entry = Entry{{doses().begin(), doses().end()}, msg("Grow")};
  return scene;
}

}  // namespace ludus::inline engine::sunflower
