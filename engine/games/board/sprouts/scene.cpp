// A line is drawn freehand, or made by tapping its two ends. A draft is the end tapped first; or,
// where the two can be joined in several ways, a question mark and the move on show. A second tap
// on an end lets go of it, so a loop has a button of its own.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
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
    scene.label("name-" + name, Box::around(picture.dots[dot], 18, 22), name,
                {.colour = is_hollow ? palette::muted : palette::white, .bold = !is_hollow});
    scene.description.add_sentence(
        msg("{name} has {free_ends, plural, one {# free end} other {# free ends}}.", name, lives));
  }
}

Box button_box(int place) { return {236.0 + place * 166, 4, 156, 45}; }

// Dots may lie closer than a finger is wide. Their targets are then pushed apart, so that none is
// hidden under another.
std::map<End, Point> spread_out(std::map<End, Point> spots, double side) {
  constexpr int passes = 12;
  for (int pass = 0; pass < passes; ++pass) {
    for (auto& [end, one] : spots) {
      for (auto& [other_end, other] : spots) {
        const auto axis =
            std::abs(one.x - other.x) > std::abs(one.y - other.y) ? &Point::x : &Point::y;
        const double apart = other.*axis - one.*axis;
        if (end == other_end || std::abs(apart) >= side) continue;
        const double push = std::copysign(side - std::abs(apart), apart) / 2;
        one.*axis -= push;
        other.*axis += push;
      }
      const Box room = paper.inset(side / 2);
      one = {std::clamp(one.x, room.x, room.x + room.width),
             std::clamp(one.y, room.y, room.y + room.height)};
    }
  }
  return spots;
}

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
  for (int dot = 0; dot < view.position.dot_count && !game.is_brussels; ++dot) {
    if (usable.contains(end_of(dot))) continue;
    scene.refuse(Box::around(picture.dots[dot], side, side),
                 view.position.lives[dot] == 0 ? msg("That dot has three lines already.")
                                               : msg("No line can reach that dot."));
  }
  std::erase_if(
      spots, [&](const auto& spot) { return !usable.contains(spot.first) && spot.first != first; });
  const std::map<End, Point> centres = spread_out(spots, side);
  for (const End spot : usable) {
    const std::string name = end_name(spot);
    Target target{name, game.is_brussels ? msg("Arm {name}", name) : msg("Dot {name}", name),
                  Box::around(centres.at(spot), side, side), game.is_brussels ? "" : name};
    target.draft = name;
    if (first) {
      const std::vector<Move> ways = ways_between(game, view.position, *first, spot);
      const auto join = [&](Target& end) {
        end.draft = ways.size() == 1 ? "" : "?" + game.move_text(ways.front());
        if (ways.size() == 1) end.move = game.move_text(ways.front());
      };
      if (spot == *first) {
        target.name = msg("Let go of {name}", name);
        target.draft.clear();
        if (!ways.empty()) {
          Target loop{"loop", msg("Draw a loop back to {name}", name), button_box(1)};
          join(loop);
          scene.button(std::move(loop), msg("Loop"), true, palette::green);
        }
      } else if (ways.empty()) {
        scene.refuse(target.box, msg("A line to there would cross another."));
        continue;
      } else {
        join(target);
        scene.circle("can-" + name, spots.at(spot), 0.39 * side,
                     {palette::none, palette::green, 3});
      }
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
  scene.add_board(paper, ScenePart::Fit::turned);
  scene.add_controls({button_box(0), button_box(1), button_box(2)});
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
  if (taps[0] == taps[1]) taps[1] = "loop";
  const std::vector<Move> ways = ways_between(*this, position, move.from, move.to);
  if (ways.size() == 1) return taps;
  taps.insert(taps.end(), std::ranges::find(ways, move) - ways.begin(), "another");
  taps.emplace_back("draw");
  return taps;
}

}  // namespace ludus::inline engine::sprouts
