#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/games/player_marks.h"
#include "engine/games/sketch.h"
#include "engine/games/take_away/kayles/kayles.h"
#include "engine/games/take_away/table_top.h"

namespace ludus::inline engine::kayles {
namespace {

using View = Kayles::View;

constexpr int longest_line = 35;
constexpr Point daisy_centre{480, 254};

// Where a skittle or a petal is drawn, and tapped.
struct Place {
  Box box;
  std::vector<Point> outline;
  std::vector<Point> band;  // a skittle's stripe
  Box number;
};

Place skittle_in(Box slot) {
  const double number_height = std::clamp(slot.height / 6, 11.0, 28.0);
  const double height = std::min(slot.height - number_height - 4, slot.width * 2.6);
  const double foot = slot.y + slot.height - number_height - 1;
  const Box body = Box::around({slot.centre().x, foot - height / 2}, height / 2.9, height);
  std::vector<Point> outline = {{64, -1},  {83, 9},  {74, 21},  {63, 30}, {80, 43},
                                {106, 62}, {94, 84}, {76, 100}, {76, 100}};
  for (int i = static_cast<int>(outline.size()) - 1; i >= 0; --i) {
    outline.push_back({100 - outline[i].x, outline[i].y});
  }
  return {slot,
          placed_in(body, rounded(outline)),
          placed_in(body, {{31, 25}, {69, 25}, {69, 33}, {31, 33}}),
          {slot.x + 1, foot + 1, slot.width - 2, number_height}};
}

// Each row has its own lane. One that is too long goes on below, and an arrow at each loose end
// says so.
std::vector<Place> draw_lanes(Scene& scene, const Kayles& game) {
  std::vector<int> lines;
  for (const int length : game.rows) {
    const int parts = (length + longest_line - 1) / longest_line;
    for (int part = 0; part < parts; ++part) lines.push_back((length + parts - 1 - part) / parts);
  }
  const double pitch = std::min(88.0, 880.0 / std::ranges::max(lines));
  const double height = std::min(pitch * 2.6 + 60, table_area.height / std::ssize(lines));
  const double margin = height / 28;
  std::vector<Place> places;
  double top = table_area.centre().y - height * std::ssize(lines) / 2;
  scene.add_board(Box::around(table_area.centre(), pitch * std::ranges::max(lines) + 52,
                              height * std::ssize(lines)),
                  ScenePart::Fit::stretched);
  for (const int length : lines) {
    const int first = static_cast<int>(places.size());
    const std::string id = fmt::format("lane-{}", first);
    const double left = (board_width - pitch * length) / 2;
    const Box lane{left - 26, top + margin, pitch * length + 52, height - 2 * margin};
    scene.rect(id, lane, {rgb(0x2F4A63)}, 8);
    for (int index = 0; index < length; ++index) {
      places.push_back(skittle_in({left + index * pitch, lane.y, pitch, lane.height}));
    }
    const double floor = places.back().number.y - lane.height / 9;
    scene.rect(id + "-floor", {lane.x, floor, lane.width, lane.y + lane.height - floor},
               {rgb(0xE8C894), palette::dark_wood, 1.5}, 4);
    const auto arrow_at = [&](const char* end, double x) {
      const double y = (lane.y + floor) / 2;
      scene.polygon(id + end, {{x - 6, y - 8}, {x + 7, y}, {x - 6, y + 8}}, {palette::yellow});
    };
    if (game.next_to((first + game.count - 1) % game.count)) arrow_at("-from", lane.x + 13);
    if (game.next_to(first + length - 1)) arrow_at("-on", lane.x + lane.width - 13);
    top += height;
  }
  return places;
}

std::vector<Place> draw_daisy(Scene& scene, const Kayles& game) {
  scene.rect("lawn", table_area, {rgb(0x6FA85A)}, 18);
  scene.add_board(Box::around(daisy_centre, 402, 402));
  scene.line("stalk", {daisy_centre, {492, 380}, {530, 448}}, rgb(0x2F6526), 10);
  const double step = 2 * std::numbers::pi / game.count;
  const double half_width = std::min(40.0, 84 * step);
  std::vector<Place> places;
  for (int petal = 0; petal < game.count; ++petal) {
    const double right = std::sin(petal * step);
    const double down = -std::cos(petal * step);
    const auto at = [&](double out, double across) {
      return Point{daisy_centre.x + out * right - across * down,
                   daisy_centre.y + out * down + across * right};
    };
    // The largest upright square that stays clear of its neighbours.
    const double size = std::clamp(120 * step, 24.0, 76.0);
    places.push_back(
        {Box::around(at(game.count > 20 ? 170 : 150, 0), size, size),
         rounded({at(40, half_width / 5), at(150, half_width), at(196, half_width / 2),
                  at(196, -half_width / 2), at(150, -half_width), at(40, -half_width / 5)}),
         {},
         Box::around(at(156, 0), std::min(34.0, half_width * 1.4), 26)});
  }
  return places;
}

Drawing ghost_of(const std::vector<Place>& places, Throw move, Colour colour) {
  Drawing ghost;
  ghost.polygon("ghost-low", places[move.low].outline, {colour.faded(130), colour, 3});
  if (move.high == move.low) return ghost;
  ghost.polygon("ghost-high", places[move.high].outline, {colour.faded(130), colour, 3});
  return ghost;
}

// What the last throw knocked down is left as a crossed outline, in the thrower's colour.
void draw_skittle(Scene& scene, const View& view, int skittle, const Place& place, bool held) {
  const std::string id = fmt::format("skittle-{}", skittle + 1);
  if (!view.position.fallen[skittle]) {
    scene.polygon(id, place.outline,
                  {held ? palette::yellow : palette::white, palette::ink, held ? 4 : 1.5});
    if (!place.band.empty()) scene.polygon(id + "-band", place.band, {signal_red});
    scene.label(id + "-number", place.number, std::to_string(skittle + 1), {.bold = true});
  } else if (const Kayles::Ply& last = view.history.back(); !last.before.fallen[skittle]) {
    const Colour colour = palette::player(last.player);
    scene.polygon(id + "-gone", place.outline, {colour.faded(70), colour, 2});
    const double size = std::min(place.number.width, place.box.height) / 2.5;
    const Box cross = Box::around(scene.shapes.back().box.centre(), size, size);
    draw_cross(scene, id + "-cross", cross, palette::white, size / 6);
  }
}

// The first tap holds a skittle, and the second adds itself or a neighbour. One with no neighbour
// left falls at the first tap.
Target target_for(const Kayles& game, const std::vector<Throw>& legal, int skittle,
                  std::optional<Throw> held, const std::vector<Place>& places, Colour colour) {
  const Throw alone{skittle, skittle};
  const Throw with_held =
      held ? Throw{std::min(skittle, held->low), std::max(skittle, held->low)} : alone;
  const bool completes = held && std::ranges::count(legal, with_held) > 0;
  const bool is_lone = std::ranges::count_if(legal, [&](Throw move) {
                         return move.low == skittle || move.high == skittle;
                       }) == 1;
  const Throw move = completes ? with_held : alone;
  const bool moves = completes || (is_lone && !held);
  const Message which = game.throw_words(move);
  Target target{.id = game.move_text(alone),
                .name = !moves            ? msg("Choose {which}", which)
                        : game.is_daisy() ? msg("Pick {petals}", which)
                                          : msg("Knock down {skittles}", which),
                .box = places[skittle].box,
                .ghost = ghost_of(places, move, colour)};
  (moves ? target.move : target.draft) = game.move_text(move);
  return target;
}

}  // namespace

Scene Kayles::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const std::vector<Place> places = (is_daisy() ? draw_daisy : draw_lanes)(scene, *this);
  const std::optional<Throw> held = parse_move(view.draft);
  std::vector<Throw> legal;
  list_moves(view.position, legal);
  std::vector<Message> left;
  for (int skittle = 0; skittle < count; ++skittle) {
    draw_skittle(scene, view, skittle, places[skittle], held && held->low == skittle);
    if (!view.position.fallen[skittle]) {
      left.push_back(std::to_string(skittle + 1));
      scene.target(target_for(*this, legal, skittle, held, places, palette::player(view.viewer)));
    } else {
      scene.refuse(places[skittle].box, is_daisy() ? msg("That petal has been picked.")
                                                   : msg("That skittle is down already."));
    }
    if (!next_to(skittle) && skittle + 1 < count) left.emplace_back(msg("new row"));
  }
  if (is_daisy()) scene.circle("eye", daisy_centre, 56, {rgb(0xF6C22D), rgb(0xB9820F), 3});
  const Box cancel = Box::around(between_tags.centre(), 170, 42);
  scene.add_controls({cancel});
  if (held) draw_cancel_button(scene, cancel);

  scene.description = over(view.position) ? msg("None are left.")
                      : ring              ? msg("Left in the ring: {left}.", joined(left, ", "))
                                          : msg("Left in the row: {left}.", joined(left, ", "));
  scene.prompt = held ? msg("Choose it again for just that one, or choose a neighbour for both.")
                 : is_daisy() ? msg("Choose a petal to pick.")
                              : msg("Choose a skittle to knock down.");
  return scene;
}

}  // namespace ludus::inline engine::kayles
