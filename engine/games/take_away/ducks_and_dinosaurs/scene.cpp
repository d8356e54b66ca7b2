#include <fmt/core.h>

#include <algorithm>

#include "engine/games/player_marks.h"
#include "engine/games/sketch.h"
#include "engine/games/take_away/ducks_and_dinosaurs/ducks.h"

namespace ludus::inline engine::ducks_and_dinosaurs {
namespace {

constexpr double left = 78;
constexpr double top = 108;
constexpr double pen_gap = 14;

// A pen for each size. Within it, animals are bolder to the right and badder downwards.
Box card_of(const Ducks& game, const Animal& animal) {
  const double pen = (board_width - left) / (game.sizes[big] + 1);
  const double width = (pen - pen_gap) / (game.sizes[bold] + 1);
  const double height = (board_height - top - 10) / (game.sizes[bad] + 1);
  return {left + animal[big] * pen + animal[bold] * width, top + animal[bad] * height, width,
          height};
}

void draw_pens(Scene& scene, const Ducks& game) {
  const Message titles[] = {msg("Ducks"), msg("Big ducks"), msg("Small dinosaurs"),
                            msg("Tall dinosaurs"), msg("Giant dinosaurs")};
  // An upright screen has the pens in two lines or three, each after the names of the rows.
  const int pens_across = game.sizes[big] < 2 ? 1 : 2;
  std::vector<Box> lines;
  for (int size = 0; size <= game.sizes[big]; ++size) {
    const Box first = card_of(game, {size, 0, 0});
    const std::string id = fmt::format("pen-{}", size);
    const Box pen{first.x - 3, 54, first.width * (game.sizes[bold] + 1) + 6, board_height - 60};
    if (size % pens_across == 0) lines.push_back({2, pen.y, left - 8, pen.height});
    lines.push_back(pen);
    scene.rect(id, pen, {rgb(game.grade_of(big, size) < 2 ? 0xCFE7F5 : 0xE9DDBB)}, 12);
    scene.label(id + "-name", {pen.x + 6, 58, pen.width - 12, 26}, titles[game.grade_of(big, size)],
                {.bold = true});
    for (int level = 0; level <= game.sizes[bold]; ++level) {
      const Box card = card_of(game, {size, 0, level});
      scene.label(fmt::format("{}-bold-{}", id, level), {card.x + 2, 86, card.width - 4, 20},
                  game.word_for(bold, level));
    }
  }
  scene.add_part({ScenePart::Role::board, lines, pens_across + 1});
  for (int level = 0; level <= game.sizes[bad]; ++level) {
    scene.label(fmt::format("bad-{}", level),
                Box::around({37, card_of(game, {0, level, 0}).centre().y}, 66, 20),
                game.word_for(bad, level), {.align = Align::right});
  }
}

// An animal that the marker can never reach again is veiled.
void draw_card(Scene& scene, const Ducks& game, const Animal& animal, const Animal& now) {
  const std::string id = fmt::format("animal-{}-{}-{}", animal[big], animal[bad], animal[bold]);
  const Box card = card_of(game, animal).inset(3);
  const double side = std::min(card.width, card.height) * 0.9;
  scene.rect(id, card, {palette::white}, 8);
  draw_animal(scene, id, Box::around(card.centre(), side, side), game, animal);
  if (animal[big] < now[big] || animal[bad] < now[bad] || animal[bold] < now[bold]) {
    scene.rect(id + "-veil", card, {palette::panel.faded(190)}, 8);
    scene.refuse(card, msg("The marker never goes back."));
  } else {
    scene.refuse(card, animal == now ? msg("The marker is there already.")
                                     : msg("Change only one thing: bigger, or badder, or bolder."));
  }
}

void draw_goal(Scene& scene, const Ducks& game) {
  const Box card = card_of(game, {game.sizes[big], game.sizes[bad], game.sizes[bold]});
  const double side = std::min(card.width, card.height) / 4;
  scene.polygon("crown",
                placed_in({card.x + 8, card.y + card.height - 8 - side * 0.8, side, side * 0.8},
                          {{8, 100}, {0, 10}, {28, 50}, {50, 0}, {72, 50}, {100, 10}, {92, 100}}),
                {palette::yellow, palette::dark_wood, 1.5});
}

void draw_marker(Scene& scene, const Ducks& game, const Ducks::View& view) {
  const Box card = card_of(game, game.animal_at(view.position));
  Colour colour = palette::ink;
  if (!view.history.empty()) {
    colour = palette::player(view.history.back().player);
    const Box from = card_of(game, game.animal_at(view.history.back().before));
    scene.rect("came-from", from.inset(3), {palette::none, colour, 2}, 8);
    scene.circle("footprint", {from.x + 14, from.y + 14}, 7, {palette::white, colour, 3});
  }
  scene.rect("marker-frame", card.inset(2), {palette::none, colour, 6}, 10);
  scene.circle("marker", {card.x + 14, card.y + 14}, 13, {colour, palette::white, 3});
}

}  // namespace

Scene Ducks::scene(const View& view) const {
  const Animal now = animal_at(view.position);
  Scene scene = scene_with_name_tags(*this, view);
  scene.description = msg("The marker is on {animal}. The goal is {goal}.", name_of(now),
                          name_of({sizes[big], sizes[bad], sizes[bold]}));
  scene.prompt = msg("Choose an animal that is bigger, or badder, or bolder.");
  draw_pens(scene, *this);
  for (int size = 0; size <= sizes[big]; ++size) {
    for (int badness = 0; badness <= sizes[bad]; ++badness) {
      for (int boldness = 0; boldness <= sizes[bold]; ++boldness) {
        draw_card(scene, *this, {size, badness, boldness}, now);
      }
    }
  }
  draw_goal(scene, *this);

  std::vector<Take> takes;
  if (view.my_turn) list_moves(view.position, takes);
  const Colour colour = palette::player(view.viewer);
  for (const Take take : takes) {
    const Animal animal = animal_at(play(view.position, take));
    const Box card = card_of(*this, animal);
    const std::string move = move_text(take);
    scene.rect("open-" + move, card.inset(4), {palette::none, colour, 2.5}, 8);
    scene
        .target({.id = move,
                 .name = msg("Move to {animal}", name_of(animal)),
                 .box = card,
                 .move = move})
        .ghost.rect("ghost", card.inset(2), {colour.faded(50), colour, 6}, 10);
  }
  draw_marker(scene, *this, view);
  return scene;
}

}  // namespace ludus::inline engine::ducks_and_dinosaurs
