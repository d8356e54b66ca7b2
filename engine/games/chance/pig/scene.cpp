#include <fmt/core.h>

#include <algorithm>

#include "engine/games/chance/pig/pig.h"

namespace ludus::inline engine::pig {
namespace {

void draw_die(Scene& scene, const std::string& id, Point centre, int face, bool is_bust) {
  // Which of a three by three grid's places hold a spot.
  constexpr int spots[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
  const Colour ink = is_bust ? palette::white : palette::ink;
  scene.rect(id, Box::around(centre, 112, 112), {is_bust ? palette::ink : palette::white, ink, 3},
             20);
  if (face == 0) scene.label(id + "-unknown", Box::around(centre, 70, 80), "?", {palette::muted});
  for (int place = 0; place < 9; ++place) {
    if ((spots[face] >> place & 1) == 0) continue;
    const int row = place / 3;
    scene.circle(fmt::format("{}-spot-{}", id, place),
                 {centre.x + (place % 3 - 1) * 29, centre.y + (row - 1) * 29}, 10, {ink});
  }
}

void draw_table(Scene& scene, const Pig& game, const Pig::View& view) {
  Move thrown;
  if (!view.history.empty()) thrown = view.history.back().move;
  scene.rect("table", {480, 14, 450, 316}, {palette::green, palette::dark_wood, 10}, 36);
  if (game.dice == 1) {
    draw_die(scene, "die-1", {705, 116}, thrown.low, thrown.low == game.bust);
  } else {
    draw_die(scene, "die-1", {630, 116}, thrown.low, thrown.low == game.bust);
    draw_die(scene, "die-2", {780, 116}, thrown.high, thrown.high == game.bust);
  }
  const bool bust = thrown.kind == Move::dice && game.busts(thrown);
  scene.label("turn-title", {520, 196, 370, 32}, bust ? "" : msg("Points this turn"),
              {palette::white});
  scene.label("turn-points", {520, 226, 370, 90},
              bust ? msg("Bust!") : Message::of_number(view.position.turn_points),
              {.colour = palette::yellow, .bold = true});
}

Box bank_box(const Pig& game, int player) {
  const double pitch = std::min(130.0, 400.0 / game.players());
  return {30, 54 + (player - 1) * pitch, 420, pitch - 12};
}

void draw_bank(Scene& scene, const Pig& game, const Pig::View& view, int player) {
  const Box card = bank_box(game, player);
  const bool active = view.position.player == player && !game.over(view.position);
  const Colour colour = palette::player(player);
  const int banked = game.banked(view.position, player);
  const std::string id = fmt::format("bank-{}", player);
  scene.rect(id, card, {palette::white, active ? colour : palette::line, active ? 6.0 : 2.0}, 16);
  const Box heading{card.x + 20, card.y + 10, card.width - 40, card.height * 0.42};
  scene.label(id + "-name", {heading.x, heading.y + 4, 250, heading.height - 8},
              view.name_of(player), {colour, Align::left, true});
  scene.label(id + "-score", heading, std::to_string(banked), {palette::ink, Align::right, true});
  const auto bar = [&](int points) {
    return Box{heading.x, card.y + card.height * 0.62,
               heading.width * std::min(points, game.target) / game.target, card.height * 0.22};
  };
  scene.rect(id + "-track", bar(game.target), {palette::panel}, 4);
  scene.rect(id + "-at-stake", bar(banked + (active ? view.position.turn_points : 0)),
             {colour.faded(90)}, 4);
  scene.rect(id + "-safe", bar(banked), {colour}, 4);
  scene.description.add_sentence(msg("{name}: {banked} banked.", view.name_of(player), banked));
}

}  // namespace

Scene Pig::scene(const View& view) const {
  Scene scene;
  const int points = view.position.turn_points;
  scene.prompt = points == 0 ? msg("Roll to start.") : msg("Roll again, or hold?");
  scene.label("target", {34, 10, 420, 32}, msg("First to bank {target} wins", target),
              {palette::muted, Align::left});
  std::vector<Box> banks;
  for (int player = 1; player <= players(); ++player) {
    draw_bank(scene, *this, view, player);
    banks.push_back(bank_box(*this, player).inset(-4));
  }
  const Box roll{480, 356, 215, 90};
  const Box hold = roll.moved(235, 0);
  scene.add_players({{30, 10, 424, 32}});
  scene.add_part({ScenePart::Role::players, banks, 2});
  scene.add_board({474, 8, 462, 328});
  scene.add_controls({roll, hold});
  scene.refuse(hold, msg("You have no points to hold yet. Roll first."));
  scene.description.add_sentence(msg("Points this turn: {points}.", points));
  draw_table(scene, *this, view);
  const Colour colour = palette::player(view.viewer);
  scene.button({.id = "roll", .name = msg("Roll"), .box = roll, .key = "r", .move = "roll"},
               msg("Roll"), view.my_turn, colour);
  scene.button({.id = "hold",
                .name = msg_in("stop rolling", "Hold"),
                .box = hold,
                .key = "h",
                .move = "hold"},
               msg_in("stop rolling", "Hold"), view.my_turn && points > 0, colour);
  return scene;
}

}  // namespace ludus::inline engine::pig
