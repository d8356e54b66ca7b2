#include <fmt/core.h>

#include <algorithm>

#include "engine/games/player_marks.h"
#include "engine/games/take_away/enades/enades.h"

namespace ludus::inline engine::enades {
namespace {

using View = Enades::View;

constexpr Box frame{10, 56, 396, 396};
constexpr Box slate{426, 56, 524, 128};
constexpr int most_beads = 400;

// Rows of ten, or twenty, are easy to count and do not hint at the safe numbers.
int beads_in_row(const Enades& game) { return game.first_number <= 100 ? 10 : 20; }

Box bead_box(const Enades& game, int index) {
  const Box inside = frame.inset(18);
  const int across = beads_in_row(game);
  const int row = index / across;
  const double size = inside.width / across;
  return Box{inside.x + index % across * size, inside.y + row * size, size, size}.inset(size / 14);
}

// The numbers above `from`, up to `to`: as beads, or where those are too many, as a level in a
// tank.
void draw_amount(Drawing& drawing, const Enades& game, const std::string& id, int from, int to,
                 Style style) {
  if (game.first_number <= most_beads) {
    for (int index = from; index < to; ++index) {
      drawing.ellipse(fmt::format("{}-{}", id, index), bead_box(game, index), style);
    }
    return;
  }
  const Box tank = frame.inset(18);
  const double unit = tank.height / game.first_number;
  drawing.rect(id, {tank.x, tank.y + tank.height - to * unit, tank.width, (to - from) * unit},
               style);
}

void draw_frame(Scene& scene, const Enades& game, const View& view) {
  const int number = view.position.number;
  scene.rect("frame", frame.inset(5), {palette::white, palette::dark_wood, 10}, 14);
  const int rows = game.first_number <= most_beads ? beads_in_row(game) : 0;
  for (int row = 0; row < rows; ++row) {
    const double y = bead_box(game, row * rows).centre().y;
    scene.line(fmt::format("wire-{}", row), {{frame.x + 10, y}, {frame.x + frame.width - 10, y}},
               palette::line, 2);
  }
  draw_amount(scene, game, "bead", 0, number, {palette::orange, palette::dark_wood, 1.5});
  if (view.history.empty()) return;
  const Enades::Ply& last = view.history.back();
  draw_amount(scene, game, "taken", number, last.before.number,
              {palette::white, palette::player(last.player), 2});
}

void draw_slate(Scene& scene, const View& view) {
  scene.rect("slate", slate.inset(4), {rgb(0x27403A), palette::wood, 8}, 12);
  const bool begun = !view.history.empty();
  const Message working = begun
                              ? Message(fmt::format("{} − {} =", view.history.back().before.number,
                                                    view.history.back().move))
                              : msg("Start at");
  scene.label("working", {slate.x + 24, slate.y + 38, 260, 54}, working,
              {.colour = palette::white, .align = Align::right});
  scene.label("number", {slate.x + 304, slate.y + 14, 196, 100},
              std::to_string(view.position.number),
              {.colour = palette::yellow, .align = Align::left, .bold = true});
}

void draw_power(Scene& scene, const Enades& game, const View& view, int power, Box box) {
  const int number = view.position.number;
  const Colour colour = palette::player(view.viewer);
  const std::string text = std::to_string(power);
  Target target{.id = "power-" + text,
                .name = msg("Subtract {number}", power),
                .box = box,
                .key = power < 10 ? text : "",
                .move = text};
  if (power <= number) {
    draw_amount(target.ghost, game, "ghost", number - power, number,
                {palette::white.faded(150), colour, 4});
  } else {
    scene.refuse(box, msg("That is more than is left."));
  }
  scene.button(std::move(target), text, view.my_turn && power <= number, colour);
}

// One line of keys for each base. The key for 1 belongs to them all, so it stands beside them.
void draw_powers(Scene& scene, const Enades& game, const View& view) {
  constexpr double line_height = 86;
  int longest = 0;
  for (int power = 2; power <= game.first_number; power *= 2) ++longest;
  const double pitch = std::min(84.0, slate.width / (longest + (game.allows_one ? 1 : 0)));
  double top = slate.y + slate.height + 10;
  if (game.allows_one) {
    draw_power(scene, game, view, 1, {slate.x, top + line_height + 24, pitch - 6, 58});
  }
  const double left = slate.x + (game.allows_one ? pitch : 0);
  for (const int base : bases) {
    if (base > game.first_number) break;
    scene.label(fmt::format("base-{}", base), {left, top, 200, 22}, msg("Powers of {base}", base),
                {.colour = palette::muted, .align = Align::left});
    double x = left;
    for (int power = base; power <= game.first_number; power *= base, x += pitch) {
      draw_power(scene, game, view, power, {x, top + 24, pitch - 6, 58});
    }
    top += line_height;
  }
}

}  // namespace

Scene Enades::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  scene.description = msg("The number is {number}.", view.position.number);
  scene.prompt = msg("Choose a number to subtract.");
  draw_frame(scene, *this, view);
  draw_slate(scene, view);
  draw_powers(scene, *this, view);
  scene.add_players({frame, slate});
  scene.add_board({slate.x - 2, 190, slate.width + 2, 262}, ScenePart::Fit::stretched);
  return scene;
}

}  // namespace ludus::inline engine::enades
