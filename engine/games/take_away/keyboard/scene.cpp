#include <fmt/core.h>

#include <algorithm>

#include "engine/games/last_move.h"
#include "engine/games/player_marks.h"
#include "engine/games/take_away/keyboard/keyboard.h"

namespace ludus::inline engine::keyboard {
namespace {

using View = Keyboard::View;

constexpr Box body{316, 4, 328, 452};
constexpr Box display{340, 44, 280, 96};
constexpr Colour display_colour = rgb(0xCAD8BC);

void draw_display(Scene& scene, const View& view) {
  scene.rect("body", body, {rgb(0x39424E), palette::ink, 3}, 28);
  for (int cell = 0; cell < 4; ++cell) {
    scene.rect(fmt::format("solar-{}", cell), {516.0 + cell * 26, 17, 24, 18}, {rgb(0x6B4A3A)}, 2);
  }
  scene.rect("display", display, {display_colour, palette::ink, 3}, 10);
  scene.label("number", {display.x + 96, display.y + 4, 170, 90}, number_text(view.position.number),
              {.align = Align::right, .bold = true});
}

void draw_key(Scene& scene, const View& view, int key) {
  const Box box{340.0 + column_of(key) * 96, 156.0 + row_of(key) * 96, 88, 88};
  const std::string text = std::to_string(key);
  Target target{.id = "key-" + text,
                .name = msg("Subtract {number}", key),
                .box = box,
                .key = text,
                .move = text};
  target.ghost.label("ghost", {display.x + 12, display.y + 28, 76, 42}, "−" + text,
                     {.colour = palette::player(view.viewer), .align = Align::left, .bold = true});
  scene.button(std::move(target), text, view.my_turn && may_follow(view.position.last_key, key),
               palette::player(view.viewer));
  if (const int last_key = view.position.last_key; !may_follow(last_key, key)) {
    scene.refuse(box, key == last_key ? msg("You may not press the same key again.")
                                      : msg("That key does not touch {last_key}.", last_key));
  }
  if (key != view.position.last_key) return;
  const Colour colour = palette::player(view.history.back().player);
  scene.rect("last-key", box.inset(2), {palette::none, colour, 6}, 14);
  scene.label("last-key-word", {box.x + 10, box.y + 63, 68, 19}, msg_in("the key pressed", "last"),
              {.colour = colour, .bold = true});
}

Box sum_box(bool is_near, int line) { return {is_near ? 34.0 : 724.0, 76 + 38.0 * line, 202, 32}; }

// Each player's latest sums, as on a till roll under their name.
// Returns how many there are.
int draw_roll(Scene& scene, const View& view, int player) {
  constexpr int most_lines = 9;
  const double left = player == view.near_player ? 20 : 710;
  std::vector<std::size_t> plies;
  for (std::size_t ply = player - 1; ply < view.history.size(); ply += 2) plies.push_back(ply);
  const int lines = std::min<int>(most_lines, plies.size());
  const double bottom = 96 + 38.0 * lines;
  std::vector<Point> paper = {{left + 230, 60}, {left, 60}};
  for (int tooth = 0; tooth <= 20; ++tooth) {
    paper.push_back({left + tooth * 11.5, bottom + tooth % 2 * 8});
  }
  scene.polygon(fmt::format("roll-{}", player), paper, {palette::white, palette::line, 2});
  for (int line = 0; line < lines; ++line) {
    const std::size_t index = plies[plies.size() - lines + line];
    const Keyboard::Ply& ply = view.history[index];
    const bool latest = index + 1 == view.history.size();
    scene.label(fmt::format("sum-{}", index), sum_box(player == view.near_player, line),
                fmt::format("{} − {} = {}", ply.before.number, ply.move,
                            number_text(ply.before.number - ply.move)),
                {.colour = latest ? palette::player(player) : palette::muted, .bold = latest});
  }
  return lines;
}

}  // namespace

Scene Keyboard::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const int last_key = view.position.last_key;
  scene.description = msg("The calculator shows {number}.", number_text(view.position.number));
  if (last_key > 0) scene.description.add_sentence(msg("The last key was {last_key}.", last_key));
  scene.prompt = last_key > 0 ? msg("Press a key that touches {last_key}.", last_key)
                              : msg("Press any key to subtract it.");
  draw_display(scene, view);
  for (int key = 1; key <= 9; ++key) draw_key(scene, view, key);
  scene.add_board(body);
  const int near_lines = draw_roll(scene, view, view.near_player);
  const int far_lines = draw_roll(scene, view, other_player(view.near_player));
  // Latest first. Where one roll is shorter, its last place is the blank below it.
  std::vector<Box> sums;
  for (int back = 1; back <= std::max({near_lines, far_lines, 3}); ++back) {
    sums.push_back(sum_box(true, back <= near_lines ? near_lines - back : 9));
    sums.push_back(sum_box(false, back <= far_lines ? far_lines - back : 9));
  }
  scene.add_history(sums, 2);
  return scene;
}

}  // namespace ludus::inline engine::keyboard
