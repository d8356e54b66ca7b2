#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/text.h"
#include "engine/games/paths/walk.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::paths {
namespace {

double mark_radius(const Place& place) {
  return 0.34 * std::min(place.box.width, place.box.height);
}

// It sets off from the rim of a place, to keep clear of a caption. A place as wide as the board is
// entered straight from above.
void draw_step(Drawing& drawing, const std::string& id, const Place& from, const Place& to,
               Colour colour) {
  const auto [x, y] = from.box.centre();
  const Point end = to.box.centre();
  const Point bend = to.box.width > from.box.width ? Point{x, end.y} : end;
  const double rim = mark_radius(from) / std::hypot(bend.x - x, bend.y - y);
  drawing.line(id, {{x + rim * (bend.x - x), y + rim * (bend.y - y)}, bend, end}, colour,
               mark_radius(to) / 2.6);
}

// A mark bears its number in the path, unless that would hide the place's caption.
void draw_marks(Scene& scene, const Board& board, const Walk::View& view) {
  for (std::size_t index = 0; index < view.history.size(); ++index) {
    const Walk::Ply& ply = view.history[index];
    const Place& place = board.places[ply.move.place];
    const double radius = mark_radius(place);
    const std::string id = "mark-" + place.name;
    draw_player_mark(scene, id, place.box.centre(), radius, ply.player);
    scene.label(id + "-number", Box::around(place.box.centre(), radius * 1.6, radius * 1.4),
                place.caption.empty() ? std::to_string(index + 1) : place.caption,
                {.colour = palette::white, .bold = true});
  }
}

Message path_words(const Board& board, const Walk::View& view) {
  std::vector<Message> names;
  if (board.start != nowhere) names.push_back(board.places[board.start].name);
  for (const Walk::Ply& ply : view.history)
    names.push_back(board.places[ply.move.place].spoken_name());
  return names.empty() ? msg("Nobody has moved yet.")
                       : msg("The path so far: {places}.", joined(names, ", "));
}

void draw_star(Drawing& drawing, const std::string& id, Point centre, double radius) {
  std::vector<Point> points;
  for (int corner = 0; corner < 10; ++corner) {
    const double angle = corner * std::numbers::pi / 5;
    const double reach = corner % 2 == 0 ? radius : radius * 0.46;
    points.push_back({centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)});
  }
  drawing.polygon(id, std::move(points), {palette::yellow, palette::ink, radius / 10});
}

// On the edge between two places. The two directions lie one above the other.
void draw_sideways_arrow(Drawing& drawing, const Place& from, const Place& to) {
  const double size = mark_radius(to) * (to.column > from.column ? 0.36 : -0.36);
  const double x = (from.box.centre().x + to.box.centre().x) / 2;
  const double y = to.box.centre().y - 1.2 * size;
  drawing.polygon(fmt::format("arrow-{}-{}", from.name, to.name),
                  {{x - size, y - size}, {x + size, y}, {x - size, y + size}},
                  {palette::blue, palette::white, 1});
}

void add_board_part(Scene& scene, const Board& board) {
  Box area = board.places.front().box;
  for (const Place& place : board.places) area = spanning(area, place.box);
  const bool is_wide = area.width > 1.3 * area.height;
  scene.add_board(area.inset(-board.margin), is_wide ? board.fit : ScenePart::Fit::whole);
}

// For a place that is not offered.
Message why_not(const Board& board, const Position& position, int place) {
  if (position.place == nowhere) return msg("You cannot start there.");
  if (place == position.place) return msg("That is where you are now.");
  if (place == position.barred) return msg("You may not go straight back.");
  if (board.has_loops && (position.visited >> place & 1) != 0)
    return msg("The path has been there already.");
  return msg("You cannot get there in one move.");
}

}  // namespace

void Walk::draw_end(Drawing& drawing, Point centre, double radius) const {
  drawing.circle("end", centre, radius * 1.38, {palette::yellow, palette::ink, radius / 9});
}

void Walk::add_targets(Scene& scene, const View& view) const {
  // The keys lie as on a number pad.
  constexpr const char* keys[] = {"", "4", "6", "8", "2", "7", "9"};
  const int here = view.position.place;
  const Colour colour = palette::player(view.viewer);
  for (int place = 0; place < std::ssize(board.places); ++place)
    scene.refuse(board.places[place].box, why_not(board, view.position, place));
  if (here != nowhere) scene.held = "end";
  std::vector<Move> moves;
  list_moves(view.position, moves);
  for (const Move move : moves) {
    const Place& place = board.places[move.place];
    scene.circle("open-" + place.name, place.box.centre(), mark_radius(place) * 1.2,
                 {palette::none, colour, mark_radius(place) / 5.5});
    Target& target = scene.target(
        {.id = place.name,
         .name = here == nowhere ? msg("Start at {place}", place.name) : capitalised(way_to(move)),
         .box = place.box,
         .key = keys[static_cast<int>(move.step)],
         .move = place.name});
    if (here != nowhere) {
      draw_step(target.ghost, "ghost-step", board.places[here], place, colour.faded(90));
    }
    draw_player_mark(target.ghost, "ghost", place.box.centre(), mark_radius(place), view.viewer,
                     130);
  }
}

Scene Walk::scene(const View& view) const {
  const Words text = words();
  Scene scene;
  scene.height = board.height;
  scene.prompt = view.position.place == nowhere ? text.opening_prompt : text.prompt;
  scene.description = sentences({text.layout, path_words(board, view)});
  draw_board(scene);
  draw_name_tags(scene, *this, view);
  add_board_part(scene, board);
  for (const Ply& ply : view.history) {
    if (ply.before.place == nowhere) continue;
    const Place& place = board.places[ply.move.place];
    draw_step(scene, "step-" + place.name, board.places[ply.before.place], place,
              palette::player(ply.player));
  }
  if (view.my_turn) add_targets(scene, view);
  if (view.position.place != nowhere) {
    const Place& end = board.places[view.position.place];
    draw_end(scene, end.box.centre(), mark_radius(end));
  }
  draw_marks(scene, board, view);
  return scene;
}

Scene Walk::theory_picture() const {
  const Message caption = words().theory;
  Scene scene;
  scene.height = board.height;
  draw_board(scene);
  draw_theory(scene);
  scene.rect("caption-plate", {14, 10, board_width - 28, 36}, {palette::white, palette::line, 1},
             10);
  scene.label("caption", {26, 16, board_width - 52, 24}, caption);
  std::vector<Message> starred;
  for (int index = 0; index < std::ssize(board.places); ++index) {
    const Place& place = board.places[index];
    const double radius = mark_radius(place);
    // Beside a caption, so that both can be read.
    const double aside = place.caption.empty() ? 0 : radius * 1.15;
    const Point centre{place.box.centre().x + aside, place.box.centre().y - aside};
    if (judge({}, {index}).worth > 0) {
      draw_star(scene, "star-" + place.name, centre, radius * (aside > 0 ? 0.8 : 1.1));
      starred.push_back(place.spoken_name());
    } else {
      draw_cross(scene, "cross-" + place.name, Box::around(centre, radius * 0.56, radius * 0.56),
                 palette::ink, radius / 9);
    }
    for (const Move move : place.exits) {
      const bool is_two_way = !board.has_loops && board.leads_to(move.place, index);
      if (is_two_way && judge({.place = static_cast<std::int16_t>(index)}, move).worth > 0) {
        draw_sideways_arrow(scene, place, board.places[move.place]);
      }
    }
  }
  scene.description = sentences(
      {caption, msg("Stars: {places}.", starred.empty() ? msg("none") : joined(starred, ", "))});
  return scene;
}

}  // namespace ludus::inline engine::paths
