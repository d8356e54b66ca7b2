#include <fmt/core.h>

#include <algorithm>

#include "engine/games/player_marks.h"
#include "engine/games/take_away/century/century.h"
#include "engine/games/take_away/number_strip.h"

namespace ludus::inline engine::century {
namespace {

using View = Century::View;

constexpr Box track{40, 206, 880, 52};
constexpr int most_buttons = 30;

Box stretch(const Century& game, int from, int number) {
  const double unit = track.width / game.target;
  return {track.x + from * unit, track.y, number * unit, track.height};
}

void draw_counter(Scene& scene, const Century& game, const View& view) {
  const Colour rim =
      view.history.empty() ? palette::line : palette::player(view.history.back().player);
  scene.rect("counter", {370, 6, 220, 126}, {palette::white, rim, 5}, 22);
  // Wider than the counter, so that it leaves more of the height to the keys.
  scene.add_players({{230, 2, 500, 133}});
  scene.label("counter-title", {390, 14, 180, 26}, game.stones ? msg("Stones left") : msg("Total"),
              {palette::muted});
  scene.label("counter-number", {385, 36, 190, 96}, std::to_string(game.shown(view.position.total)),
              {.bold = true});
}

// One player's totals stand above the track and the other's below, so they differ by more than hue.
void draw_track(Scene& scene, const Century& game, const View& view) {
  scene.rect("track", track, {palette::panel, palette::line, 2}, 6);
  // In two halves, or its numbers would not fit on a phone.
  scene.add_part({ScenePart::Role::board, {{30, 176, 450, 112}, {480, 136, 450, 152}}});
  double free_from[3] = {};
  for (std::size_t index = 0; index < view.history.size(); ++index) {
    const Century::Ply& ply = view.history[index];
    const Box piece = stretch(game, ply.before.total, ply.move);
    const Colour colour = palette::player(ply.player);
    const std::string id = fmt::format("move-{}", index);
    scene.rect(id, piece, {colour, palette::white, piece.width > 4 ? 1.5 : 0}, 4);
    if (piece.width >= 15) {
      scene.label(id + "-number", Box::around(piece.centre(), piece.width - 3, 26),
                  std::to_string(ply.move), {.colour = palette::white, .bold = true});
    }
    const Point end{piece.x + piece.width, ply.player == view.near_player ? 274.0 : 190.0};
    const std::string total = std::to_string(ply.before.total + ply.move);
    Box label = Box::around(end, 13.0 * static_cast<double>(total.size()), 22);
    // A total near the end keeps clear of the flag's pole.
    label.x = std::min(label.x, track.x + track.width - label.width - 4);
    if (label.x < free_from[ply.player]) continue;
    free_from[ply.player] = label.x + label.width + 4;
    scene.label(id + "-total", label, total, {.colour = colour, .bold = true});
  }
  const double flag_x = track.x + track.width;
  scene.line("flag-pole", {{flag_x, 138}, {flag_x, track.y + track.height}}, palette::ink, 4);
  scene.polygon(
      "flag",
      {{flag_x, 138}, {flag_x - 92, 138}, {flag_x - 78, 157}, {flag_x - 92, 176}, {flag_x, 176}},
      {palette::yellow, palette::ink, 2});
  scene.label("flag-number", {flag_x - 74, 141, 68, 32}, std::to_string(game.target),
              {.bold = true});
  const double now_x = stretch(game, view.position.total, 0).x;
  // A bar, since anything wider would hide a small move's number.
  scene.rect("runner", Box::around({now_x, track.centre().y}, 5, track.height + 8),
             {palette::yellow, palette::ink, 1.5}, 2.5);
}

// Blocks of five are easy to count, and do not hint at the size of a round.
Box stone_box(const Century& game, int index) {
  const int per_row = game.target <= 30 ? 15 : 25;
  const int rows = (game.target + per_row - 1) / per_row;
  const double size = std::min(840.0 / (per_row + per_row / 10.0), 150.0 / rows);
  const int column = index % per_row;
  const int row = index / per_row;
  const int columns = std::min(per_row, game.target);
  const int gaps_before = column / 5;
  const int gaps = (columns - 1) / 5;
  const double left = (board_width - size * (columns + gaps / 2.0)) / 2;
  return Box{left + size * (column + gaps_before / 2.0), 150 + row * size, size, size}.inset(size /
                                                                                             14);
}

void draw_stones(Scene& scene, const Century& game, const View& view) {
  constexpr Colour greys[] = {rgb(0x7B8794), rgb(0x616E7C), rgb(0x8D857A)};
  Box all = stone_box(game, 0);
  for (int index = 1; index < game.target; ++index) all = spanning(all, stone_box(game, index));
  scene.add_board(all.inset(-4));
  for (int index = 0; index < game.target - view.position.total; ++index) {
    const Box box = stone_box(game, index);
    const Point centre = box.centre();
    const std::string id = fmt::format("stone-{}", index);
    scene.ellipse(id, Box::around(centre, box.width, box.height * (0.74 + 0.06 * (index * 7 % 4))),
                  {greys[index * 5 % 3], palette::ink, 2});
    scene.ellipse(id + "-shine",
                  Box::around({centre.x - box.width / 6, centre.y - box.height / 7},
                              box.width / 3.5, box.height / 6),
                  {palette::white.faded(110)});
  }
}

Drawing ghost_of(const Century& game, const View& view, int number) {
  Drawing ghost;
  const Colour colour = palette::player(view.viewer);
  if (!game.stones) {
    ghost.rect("ghost", stretch(game, view.position.total, number), {colour.faded(90), colour, 2},
               4);
    return ghost;
  }
  const int left = game.target - view.position.total;
  for (int index = std::max(0, left - number); index < left; ++index) {
    ghost.ellipse(fmt::format("ghost-{}", index), stone_box(game, index),
                  {colour.faded(110), colour, 3});
  }
  return ghost;
}

void draw_buttons(Scene& scene, const Century& game, const View& view) {
  const int count = game.max - game.min + 1;
  const int rows = count > 15 ? 2 : 1;
  const int per_row = (count + rows - 1) / rows;
  const double pitch = std::min(110.0, 890.0 / per_row);
  const double height = rows == 1 ? 96 : 62;
  std::vector<Box> keys;
  for (int number = game.min; number <= game.max; ++number) {
    const int row = (number - game.min) / per_row;
    const int column = (number - game.min) % per_row;
    const Box box{(board_width - pitch * per_row) / 2 + column * pitch + 5,
                  (rows == 1 ? 326 : 316) + row * (height + 8), pitch - 10, height};
    keys.push_back({box.x, box.y, box.width, height + (game.copies > 0 ? 32 : 0)});
    if (game.copies > 0 && game.copies_left(view.position, number) == 0) {
      scene.refuse(box, msg("That number has run out."));
    } else if (!game.can_add(view.position, number)) {
      scene.refuse(box, game.stones ? msg("There are not that many left.")
                                    : msg("That would go past {target}.", game.target));
    }
    const std::string text = std::to_string(number);
    scene.button({.id = "number-" + text,
                  .name = game.stones ? msg("Take {number}", number) : msg("Add {number}", number),
                  .box = box,
                  .key = number <= 10 ? std::to_string(number % 10) : "",
                  .move = text,
                  .ghost = ghost_of(game, view, number)},
                 (game.stones ? "−" : "+") + text,
                 view.my_turn && game.can_add(view.position, number), palette::player(view.viewer));
    // Limited copies allow few enough numbers for one row.
    if (game.copies > 0) {
      scene.label("copies-" + text, {box.x + 2, box.y + height + 6, box.width - 4, 26},
                  msg("{copies} left", game.copies_left(view.position, number)), {palette::muted});
    }
  }
  scene.add_controls(keys, std::min(count, count <= 10 ? 5 : 6));
}

}  // namespace

Scene Century::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const int total = view.position.total;
  scene.description = stones ? msg("Stones left: {count}.", target - total)
                             : msg("The total is {total}. The target is {target}.", total, target);
  scene.prompt = stones ? msg("How many will you take?") : msg("Choose a number to add.");
  draw_counter(scene, *this, view);
  (stones ? draw_stones : draw_track)(scene, *this, view);
  if (max - min < most_buttons) {
    draw_buttons(scene, *this, view);
  } else {
    scene.entry = Entry{{{msg_in("a quantity", "Number"), "", min, std::min(max, target - total)}},
                        stones ? msg("Take") : msg("Add")};
  }
  return scene;
}

Scene Century::theory_picture() const {
  const int row_length = min + max <= 25 ? min + max : 20;
  const int earliest = std::max(0, target - 12 * row_length + 1);
  const Message captions[2][2] = {{msg("Make one of the marked numbers, and you can force a win."),
                                   msg("Make one of the marked numbers, and you can force a win, "
                                       "as long as no number runs out.")},
                                  {msg("Leave one of the marked numbers, and you can force a win."),
                                   msg("Leave one of the marked numbers, and you can force a win, "
                                       "as long as no number runs out.")}};
  const Message& caption = captions[stones][copies > 0];
  const auto is_safe = [this](int number) { return value_of_making(shown(number)).worth > 0; };
  return stones ? number_strip(0, target - earliest, row_length, caption, is_safe)
                : number_strip(earliest, target, row_length, caption, is_safe);
}

}  // namespace ludus::inline engine::century
