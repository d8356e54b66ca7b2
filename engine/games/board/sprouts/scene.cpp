// A line is drawn freehand, or made by tapping its two ends. A draft is the end tapped first; or,
// where the two can be joined in several ways, a question mark and the move on show.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/games/board/sprouts/picture.h"
#include "engine/games/board/sprouts/sprouts.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::sprouts {
namespace {

// What is tapped: a whole dot, or one arm of a cross.
End spot_of(const Sprouts& game, End end) { return game.is_brussels ? end : end_of(dot_of(end)); }

std::vector<Move> ways_between(const Sprouts& game, const Position& position, End one, End other) {
  std::vector<Move> ways;
  game.list_moves(position, ways);
  std::erase_if(ways, [&](const Move& move) {
    return std::minmax({spot_of(game, move.from), spot_of(game, move.to)}) !=
           std::minmax({spot_of(game, one), spot_of(game, other)});
  });
  return ways;
}

void draw_dots(Scene& scene, const Picture& picture, const Position& position) {
  for (const auto& [end, tip] : picture.arm_tips) {
    scene.line("arm-" + end_name(end), {picture.dots[dot_of(end)], tip}, palette::ink, 4);
    if (position.index_of(end) < position.corner_count)
      scene.circle("tip-" + end_name(end), tip, 5, {palette::yellow, palette::ink, 2});
  }
  const double radius = picture.is_brussels ? 9 : 12;
  for (int dot = 0; dot < position.dot_count; ++dot) {
    const std::string name = dot_name(dot);
    const int lives = position.lives[dot];
    const bool is_hollow = lives == 0;
    scene.circle("dot-" + name, picture.dots[dot], is_hollow ? 9 : radius,
                 is_hollow ? Style{palette::panel, palette::muted, 1.5} : Style{palette::ink});
    scene.label("name-" + name, Box::around(picture.dots[dot], 18, is_hollow ? 16 : 1.7 * radius),
                name, {.colour = is_hollow ? palette::muted : palette::white, .bold = !is_hollow});
    scene.description.add_sentence(
        msg("{name} has {free_ends, plural, one {# free end} other {# free ends}}.", name, lives));
  }
}

Box button_box(int place) { return {236.0 + place * 166, 4, 156, 45}; }

void offer_ends(Scene& scene, const Sprouts& game, const Sprouts::View& view,
                const Picture& picture) {
  std::map<End, Point> spots;
  std::optional<End> first;
  for (const Corner& corner : view.position.corners()) {
    spots[spot_of(game, corner.end)] = picture.gates.at(corner.end).at;
    if (end_name(spot_of(game, corner.end)) == view.draft) first = spot_of(game, corner.end);
  }
  std::vector<Move> legal;
  game.list_moves(view.position, legal);
  std::set<End> usable;
  for (const Move& move : legal) usable.insert({spot_of(game, move.from), spot_of(game, move.to)});
  const double side = game.is_brussels ? 28 : 44;
  for (const End spot : usable) {
    const std::string name = end_name(spot);
    Target target{name, game.is_brussels ? msg("Arm {name}", name) : msg("Dot {name}", name),
                  Box::around(spots.at(spot), side, side), game.is_brussels ? "" : name};
    target.box.x = std::clamp(target.box.x, 0.0, board_width - side);
    target.box.y = std::min(target.box.y, board_height - side);
    target.draft = name;
    if (first) {
      const std::vector<Move> ways = ways_between(game, view.position, *first, spot);
      if (ways.empty()) continue;
      target.draft = ways.size() == 1 ? "" : "?" + game.move_text(ways.front());
      if (ways.size() == 1) target.move = game.move_text(ways.front());
      scene.ellipse("can-" + name, target.box.inset(side / 9), {palette::none, palette::green, 3});
    }
    scene.target(std::move(target));
  }
  if (first) {
    const Colour colour = palette::player(view.viewer);
    scene.circle("first", spots.at(*first), 12, {palette::none, colour, 5});
  }
  scene.prompt = first              ? msg("Tap where the line should end.")
                 : game.is_brussels ? msg("Draw a line between two free arms, or tap them both.")
                                    : msg("Draw a line from dot to dot, or tap its two ends.");
}

void offer_ways(Scene& scene, const Sprouts& game, const Sprouts::View& view,
                const Picture& picture, const Move& shown) {
  const std::vector<Move> ways = ways_between(game, view.position, shown.from, shown.to);
  const auto place = static_cast<std::size_t>(std::ranges::find(ways, shown) - ways.begin());
  const std::string text = game.move_text(shown);
  if (const auto curve = route(picture, view.position, shown))
    scene.line("way-" + text, *curve, palette::player(view.viewer).faded(120), 7);
  const std::string next = "?" + game.move_text(ways[(place + 1) % ways.size()]);
  scene.button({"another", msg("Show another way"), button_box(0), "n", "", next},
               msg("Another way"), true);
  scene.button({"draw", msg("Draw the line {line}", text), button_box(1), "d", text},
               msg("Draw it"), true, palette::green);
  scene.prompt =
      msg("This is way {number} of {ways}. Draw it, or look at another.", place + 1, ways.size());
}

}  // namespace

Scene Sprouts::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const std::shared_ptr<const Picture> picture = picture_after(view.history);
  scene.rect("paper", paper, {palette::white, palette::line, 2}, 6);
  if (!picture->lines.empty()) {
    scene.line(fmt::format("last-{}", view.history.size()), picture->lines.back(),
               palette::yellow.faded(150), 11);
  }
  for (std::size_t i = 0; i < view.history.size(); ++i) {
    const Ply& ply = view.history[i];
    scene.line(fmt::format("line-{}", i), picture->lines[i], palette::player(ply.player), 4);
    scene.description.add_sentence(narrate(ply.before, ply.move).by(view.name_of(ply.player)));
  }
  if (view.my_turn) {
    std::vector<Move> legal;
    list_moves(view.position, legal);
    const auto shown = std::ranges::find_if(
        legal, [&](const Move& move) { return "?" + move_text(move) == view.draft; });
    if (shown == legal.end()) {
      offer_ends(scene, *this, view, *picture);
    } else {
      offer_ways(scene, *this, view, *picture, *shown);
    }
    if (!view.draft.empty()) {
      scene.button({"cancel", msg("Start this move again"), button_box(2), "x"}, msg("Start again"),
                   true, palette::muted);
    }
    if (!picture->is_sketch) scene.pen_area = paper;
  }
  draw_dots(scene, *picture, view.position);
  return scene;
}

std::vector<std::string> Sprouts::taps_for(const Position& position, const Marks&,
                                           const Move& move) const {
  std::vector<std::string> taps = {end_name(spot_of(*this, move.from)),
                                   end_name(spot_of(*this, move.to))};
  const std::vector<Move> ways = ways_between(*this, position, move.from, move.to);
  if (ways.size() == 1) return taps;
  taps.insert(taps.end(), std::ranges::find(ways, move) - ways.begin(), "another");
  taps.emplace_back("draw");
  return taps;
}

}  // namespace ludus::inline engine::sprouts
