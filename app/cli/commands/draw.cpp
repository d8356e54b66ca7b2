#include "app/cli/position.h"
#include "app/cli/shared_flags.h"
#include "engine/core/error.h"
#include "engine/core/svg.h"
#include "engine/play/taps.h"

namespace ludus::cli {
namespace {

void run_draw(const Call& call) {
  const auto play = position_of(call);
  const Language language = language_of(call);
  if (call.has("theory")) {
    const auto picture = play->game().theory_picture();
    if (!picture) fail("{} has no such picture. Leave out --theory.", play->game().info().id);
    call.out << to_svg(language(*picture));
    return;
  }
  const int viewer = play->over() || play->to_move() == chance_player ? 1 : play->to_move();
  call.out << to_svg(language(play->scene(viewer, numbered_players(play->game(), language))));
}

}  // namespace

Command draw_command() {
  return {"draw",
          "Write a position's board as an SVG picture",
          {"GAME"},
          position_flags(
              {{"theory", "", "draw the winning and losing positions instead"}, language_flag}),
          run_draw};
}

}  // namespace ludus::cli
