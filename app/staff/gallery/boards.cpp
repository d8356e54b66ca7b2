// What the gallery shows and says of a game with its options.

#include <fmt/core.h>

#include <algorithm>

#include "app/staff/action.h"
#include "app/staff/lessons.h"
#include "engine/games/catalogue.h"
#include "engine/play/taps.h"

namespace ludus::staff {
namespace {

Scene fractions_picture() {
  Scene scene;
  for (int part = 0; part < 4; ++part)
    scene.rect(fmt::format("part-{}", part), {140.0 + 170 * part, 70, 170, 170},
               {part < 3 ? palette::orange : palette::white, palette::ink, 6});
  scene.label("name", {330, 260, 300, 180}, "¾", {.bold = true});
  return scene;
}

// Judging is hardest early on. The first move alone would not do, since a game may know its
// opening.
Certainty weakest_in_opening(const Game& game) {
  constexpr int moves_judged = 3;
  const auto play = game.start();
  Random random(6);
  Certainty weakest = Certainty::exact;
  for (int judged = 0; judged < moves_judged && !play->over() && weakest != Certainty::rough;) {
    if (play->to_move() != chance_player) {
      weakest = std::max(weakest, play->solve(1).value.certainty);
      ++judged;
    }
    play->apply(play->random_move(random));
  }
  return weakest;
}

}  // namespace

Scene picture_of(const std::string& game, const std::string& options) {
  if (game.empty()) return fractions_picture();
  auto play = open_game(game, options)->start();
  Random random(6);
  for (int ply = 0; ply < 4; ++ply) {
    auto next = play->clone();
    next->apply(next->random_move(random));
    if (next->over()) break;
    play = std::move(next);
  }
  return play->scene(std::max(1, play->to_move()),
                     numbered_players(play->game(), staff_language()));
}

Message grading_warning(const GameLesson& lesson) {
  switch (weakest_in_opening(*open_game(lesson.game, lesson.options))) {
    case Certainty::rough:
      return msg(
          "This game is too large for Ludus to work out exactly. Some moves will not be graded, so "
          "it can tell you less about how pupils think.");
    case Certainty::estimate:
      return msg(
          "This game is too large for Ludus to work out exactly. Some moves will be graded from an "
          "estimate.");
    case Certainty::exact: break;
  }
  return {};
}

}  // namespace ludus::staff
