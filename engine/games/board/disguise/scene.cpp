#include <fmt/core.h>

#include "engine/games/board/disguise/disguise.h"
#include "engine/games/player_marks.h"
#include "engine/games/playing_card.h"

namespace ludus::inline engine::disguise {
namespace {

// The near player's hand is at the bottom, the free cards in the middle, and the other hand at the
// top.
double row_centre(int owner, int near_player) {
  if (owner == 0) return 230;
  return owner == near_player ? 376 : 84;
}

Box card_box(int cell, int owner, int near_player) {
  return Box::around({108 + 88.0 * magic_square[cell], row_centre(owner, near_player)}, 76, 108);
}

}  // namespace

Scene Disguise::blank_scene(const View& view) const {
  Scene scene;
  scene.prompt = words_.prompt;
  for (const int owner : {0, 1, 2}) {
    std::vector<Message> held;
    for (const int cell : cells_by_number) {
      if (owner_of(view.position, cell) == owner) held.push_back(name_of(cell));
    }
    const Message pieces = held.empty() ? msg("none") : and_list(held);
    scene.description.add_sentence(owner == 0
                                       ? msg("Free: {pieces}.", pieces)
                                       : msg("{name}: {pieces}.", view.name_of(owner), pieces));
  }
  return scene;
}

Scene Disguise::card_scene(const View& view, const DrawCard& draw_card,
                           const std::function<Message(noughts::Cells)>& explain) const {
  Scene scene = blank_scene(view);
  draw_card_table(scene);
  noughts::Cells marked = view.history.empty() ? 0 : noughts::bit(view.history.back().move);
  for (const int player : {1, 2}) {
    const double y = row_centre(player, view.near_player);
    scene.rect(fmt::format("hand-{}", player), {16, y - 66, 928, 132}, {palette::white.faded(34)},
               16);
    draw_name_tag(scene, {22, y - 17, 128, 34}, player, view.name_of(player));
    scene.add_players({{18, y - 21, 136, 42}});
    scene.add_players({{152, y - 66, 792, 132}});
    for (const noughts::Cells line : noughts::lines) {
      if ((view.position.of(player) & line) != line) continue;
      marked = line;
      scene.label("reason", {22, 210, 128, 40}, explain(line),
                  {.colour = palette::yellow, .bold = true});
      scene.add_controls({{22, 210, 128, 40}});
      scene.description.add_sentence(with_full_stop(explain(line)));
      break;
    }
  }
  std::vector<Box> free_places;
  for (const int cell : cells_by_number) {
    const Box place = card_box(cell, 0, view.near_player);
    scene.rect("place-" + move_text(cell), place, {palette::none, palette::white.faded(50), 2}, 8);
    scene.refuse(place, msg("That card is taken."));
    free_places.push_back(place.inset(-5));
  }
  scene.add_part({ScenePart::Role::board, free_places, 5});
  for (const int cell : cells_by_number) {
    const int owner = owner_of(view.position, cell);
    const std::string number = move_text(cell);
    const Box box = card_box(cell, owner, view.near_player);
    draw_card(scene, "card-" + number, box, cell, (marked & noughts::bit(cell)) != 0);
    if (owner != 0) {
      scene.refuse(box, msg("That card is taken."));
      continue;
    }
    Target& target = scene.target({.id = "card-" + number,
                                   .name = msg("Take {piece}", name_of(cell)),
                                   .box = box,
                                   .key = number,
                                   .move = number});
    draw_card(target.ghost, "ghost", card_box(cell, view.viewer, view.near_player), cell, false);
    for (Shape& shape : target.ghost.shapes) shape.style.fill.alpha /= 2;
  }
  return scene;
}

}  // namespace ludus::inline engine::disguise
