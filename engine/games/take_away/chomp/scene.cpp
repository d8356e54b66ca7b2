#include <fmt/core.h>

#include <algorithm>

#include "engine/games/player_marks.h"
#include "engine/games/sketch.h"
#include "engine/games/take_away/chomp/chomp.h"

namespace ludus::inline engine::chomp {
namespace {

using View = Chomp::View;

struct Bar {
  Box box;
  double square;

  Box square_at(int column, int row) const {
    return {box.x + column * square, box.y + row * square, square, square};
  }
};

Bar lay_out(const Chomp& game) {
  const double square = std::min({124.0, 860.0 / game.columns, 354.0 / game.rows});
  return {Box::around({485, 262}, square * game.columns, square * game.rows), square};
}

// Torn foil, with the columns' letters and the rows' numbers on it.
void draw_foil(Scene& scene, const Chomp& game, const Bar& bar) {
  const Box foil{bar.box.x - 32, bar.box.y - 30, bar.box.width + 50, bar.box.height + 44};
  scene.add_board(foil.inset(-9));
  const int teeth = 2 * static_cast<int>(foil.height / 22);
  std::vector<Point> edge;
  for (int tooth = 0; tooth <= teeth; ++tooth) {
    edge.push_back({foil.x - tooth % 2 * 8, foil.y + foil.height * tooth / teeth});
  }
  for (int tooth = teeth; tooth >= 0; --tooth) {
    edge.push_back({foil.x + foil.width + tooth % 2 * 8, foil.y + foil.height * tooth / teeth});
  }
  scene.polygon("foil", edge, {rgb(0xE4E7EB), rgb(0xA9B1BB), 2});
  for (int column = 0; column < game.columns; ++column) {
    scene.label(fmt::format("column-{}", column),
                Box::around({bar.square_at(column, 0).centre().x, bar.box.y - 15}, 24, 22),
                cell_name(column, 0).substr(0, 1), {palette::muted});
  }
  for (int row = 0; row < game.rows; ++row) {
    scene.label(fmt::format("row-{}", row),
                Box::around({bar.box.x - 16, bar.square_at(0, row).centre().y}, 24, 22),
                std::to_string(row + 1), {palette::muted});
  }
}

void draw_square(Scene& scene, const std::string& id, Box box, bool poisoned) {
  scene.rect(id, box, {rgb(poisoned ? 0x24481C : 0x472815), rgb(0x2E190C), 1.5}, box.width / 24);
  scene.polygon(id + "-light", placed_in(box, {{5, 5}, {95, 5}, {82, 18}, {18, 82}, {5, 95}}),
                {rgb(poisoned ? 0x5E9A45 : 0x915B36)});
  scene.rect(id + "-top", box.inset(box.width * 0.16), {rgb(poisoned ? 0x3A702B : 0x6D3F21)},
             box.width / 30);
}

void draw_skull(Scene& scene, Box box) {
  scene.line("bone-1", placed_in(box, {{26, 56}, {74, 78}}), palette::white, box.width / 15);
  scene.line("bone-2", placed_in(box, {{74, 56}, {26, 78}}), palette::white, box.width / 15);
  scene.polygon(
      "skull",
      placed_in(
          box,
          rounded(
              {{30, 19}, {70, 19}, {71, 50}, {60, 52}, {61, 64}, {39, 64}, {40, 52}, {29, 50}})),
      {palette::white, rgb(0x3A702B), 1.5});
  for (const Point eye : placed_in(box, {{42, 38}, {58, 38}})) {
    scene.circle(eye.x < box.centre().x ? "left-eye" : "right-eye", eye, box.width / 18,
                 {palette::ink});
  }
  scene.polygon("nose", placed_in(box, {{50, 45}, {53, 52}, {47, 52}}), {palette::ink});
}

// The edge of all that a bite eats.
std::vector<Point> outline_of(const Bar& bar, const Staircase& lengths, Bite bite) {
  const Box corner = bar.square_at(bite.column, bite.row);
  std::vector<Point> outline = {{corner.x, corner.y}};
  for (int row = bite.row; row < most_rows && lengths[row] > bite.column; ++row) {
    const Box beyond = bar.square_at(lengths[row], row);
    outline.insert(outline.end(), {{beyond.x, beyond.y}, {beyond.x, beyond.y + bar.square}});
  }
  outline.push_back({corner.x, outline.back().y});
  return outline;
}

void draw_last_bite(Scene& scene, const Bar& bar, const Chomp::Ply& last) {
  const Colour colour = palette::player(last.player);
  scene.polygon("last-bite", outline_of(bar, last.before.lengths, last.move),
                {colour.faded(36), colour, 3});
  const auto crumbs = placed_in(bar.square_at(last.move.column, last.move.row),
                                {{30, 34}, {58, 26}, {46, 56}, {70, 60}, {28, 70}});
  for (std::size_t i = 0; i < crumbs.size(); ++i) {
    scene.circle(fmt::format("crumb-{}", i), crumbs[i], bar.square / (18 + 7.0 * (i % 3)),
                 {rgb(0x6D3F21)});
  }
}

}  // namespace

Scene Chomp::scene(const View& view) const {
  const Position& position = view.position;
  const Bar bar = lay_out(*this);
  Scene scene = scene_with_name_tags(*this, view);
  draw_foil(scene, *this, bar);
  std::vector<Bite> bites;
  list_moves(position, bites);
  // The poison comes last in the order of focus.
  std::ranges::stable_partition(bites, [](Bite bite) { return bite != Bite{}; });
  scene.refuse(bar.box, msg("That square has been eaten."));
  for (const Bite bite : bites) {
    const std::string name = move_text(bite);
    const Box box = bar.square_at(bite.column, bite.row);
    const bool poisoned = bite == Bite{};
    draw_square(scene, "square-" + name, box, poisoned);
    if (poisoned) draw_skull(scene, box);
    scene
        .target({.id = name,
                 .name = poisoned ? msg("Bite at {cell}, eating the poison", name)
                                  : msg("Bite at {cell}, eating {squares, plural, one {# square} "
                                        "other {# squares}}",
                                        name, squares_eaten(position, bite)),
                 .box = box,
                 .move = name,
                 .kind = poisoned ? Target::Kind::fatal : Target::Kind::plain})
        .ghost.polygon("ghost", outline_of(bar, position.lengths, bite),
                       {palette::white.faded(130), palette::player(view.viewer), 4});
  }
  if (!view.history.empty()) draw_last_bite(scene, bar, view.history.back());

  std::vector<Message> lengths;
  for (int row = 0; row < rows && position.lengths[row] > 0; ++row) {
    lengths.push_back(std::to_string(position.lengths[row]));
  }
  scene.description =
      over(position) ? msg("The whole bar is eaten.")
                     : msg("Squares in each row, from the top: {lengths}. The poison is at a1.",
                           and_list(lengths));
  scene.prompt = msg("Choose a square to bite at.");
  return scene;
}

}  // namespace ludus::inline engine::chomp
