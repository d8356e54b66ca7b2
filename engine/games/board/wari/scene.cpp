#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "engine/games/board/wari/wari.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::wari {
namespace {

constexpr double pitch = 112;
constexpr Colour hollow = rgb(0x6B4420);

// In a sunflower's spiral, which stays even however many there are.
void draw_beads(Drawing& drawing, const std::string& id, Box box, int beads) {
  constexpr Colour colours[] = {palette::yellow, palette::sky, palette::white, palette::orange};
  constexpr double golden_angle = 2.39996;
  const double stretch = box.height / box.width;
  const double radius = std::min(10.0, box.width * 0.33 * std::sqrt(stretch / (beads + 1)));
  const double squeeze = beads > 12 ? std::sqrt(stretch) : 1;
  for (int bead = 0; bead < beads; ++bead) {
    const double out = beads == 1 ? 0 : 1.25 * radius * std::sqrt(bead + 0.6);
    drawing.circle(fmt::format("{}-bead-{}", id, bead),
                   {box.centre().x + out * std::cos(bead * golden_angle) / squeeze,
                    box.centre().y + out * std::sin(bead * golden_angle) * squeeze},
                   radius, {colours[bead % 4], palette::ink, 1});
  }
}

void draw_arrow(Drawing& drawing, const std::string& id, double y, double way) {
  const double tip = board_width / 2 + 60 * way;
  drawing.line(
      id,
      {{tip - 120 * way, y}, {tip, y}, {tip - 12 * way, y - 7}, {tip, y}, {tip - 12 * way, y + 7}},
      palette::dark_wood, 3);
}

Box store_box(const Wari& game, bool is_near) {
  const double offset = game.cups * pitch / 2 + 66;
  return Box::around({board_width / 2 + (is_near ? -offset : offset), 250}, 104, 240);
}

void draw_store(Scene& scene, const Wari& game, const Wari::View& view, int player) {
  const Box box = store_box(game, player == view.near_player);
  const std::string id = fmt::format("store-{}", player);
  const int beads = view.position.taken[player - 1];
  scene.rect(id, box, {hollow, palette::player(player), 5}, 52);
  draw_beads(scene, id, box, beads);
  scene.label(id + "-count", Box::around({box.centre().x, 106}, 116, 32), msg("Won {beads}", beads),
              {.bold = true});
}

}  // namespace

Scene Wari::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const Position& position = view.position;
  scene.rect("board", Box::around({board_width / 2, 250}, cups * pitch + 272, 370),
             {palette::wood, palette::dark_wood, 4}, 56);
  const auto with_count = [](Box store) { return Box{store.x - 8, 66, store.width + 16, 312}; };
  scene.add_players({with_count(store_box(*this, true)), with_count(store_box(*this, false))});
  scene.add_board(Box::around({board_width / 2, 250}, cups * pitch + 8, 370));
  draw_arrow(scene, "far-arrow", 239, -1);
  draw_arrow(scene, "near-arrow", 261, 1);
  const auto cup_box = [&](int cup) {
    const double way = cup / cups + 1 == view.near_player ? 1 : -1;
    return Box::around(
        {board_width / 2 + way * (cup % cups - (cups - 1) / 2.0) * pitch, 250 + way * 72}, 98, 98);
  };
  for (const int player : {1, 2}) {
    draw_store(scene, *this, view, player);
    std::vector<std::string> contents;
    for (int cup = (player - 1) * cups; cup < player * cups; ++cup) {
      const Box box = cup_box(cup);
      const std::string id = fmt::format("cup-{}", cup);
      const double way = player == view.near_player ? 1 : -1;
      scene.refuse(box, player != view.viewer ? msg("That cup is not yours.")
                        : position.cups[cup] == 0
                            ? msg("That cup is empty.")
                            : msg("That would leave the other player no beads."));
      const bool was_lifted = !view.history.empty() && view.history.back().move == cup;
      if (was_lifted) scene.ellipse("lifted-" + id, box.inset(-7), {palette::yellow});
      scene.ellipse(id, box, {hollow, palette::player(player), 5});
      draw_beads(scene, id, box, position.cups[cup]);
      scene.label(id + "-count", Box::around(box.centre(), 70, 32).moved(0, way * 72),
                  std::to_string(position.cups[cup]), {.bold = true});
      scene.label(id + "-name", Box::around(box.centre(), 40, 20).moved(0, way * 98),
                  move_text(cup));
      contents.push_back(fmt::format("{} {}", move_text(cup), position.cups[cup]));
    }
    scene.description.add_sentence(msg("{name}: won {beads}; cups {cups}.", view.name_of(player),
                                       position.taken[player - 1], join(contents, ", ")));
  }
  std::vector<int> legal;
  if (view.my_turn) list_moves(position, legal);
  for (const int cup : legal) {
    scene.target({fmt::format("cup-{}", cup),
                  msg("Cup {cup}, {beads, plural, one {# bead} other {# beads}}", move_text(cup),
                      position.cups[cup]),
                  cup_box(cup), lower_ascii(move_text(cup)), move_text(cup)});
  }
  const auto filled = std::count_if(position.cups.begin() + position.side * cups,
                                    position.cups.begin() + (position.side + 1) * cups,
                                    [](int beads) { return beads > 0; });
  scene.prompt = std::ssize(legal) < filled
                     ? msg("Choose a cup that leaves the other player some beads.")
                     : msg("Choose one of your cups.");
  return scene;
}

}  // namespace ludus::inline engine::wari
