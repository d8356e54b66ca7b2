#include "engine/games/board/fox_and_geese/fox_and_geese.h"
#include "engine/games/board/habits.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::fox_and_geese {

using namespace board;

namespace {

using Turn = FoxAndGeese::Turn;
using Moves = FoxAndGeese::Moves;

Moves charge(const Turn& turn) {
  if (turn.viewer == fox_player) return {};
  return turn.moves_with_most(
      [&](Move move) { return -steps_between(move.to, turn.position.fox); });
}

// A goose of the hindmost row steps so that each of the others there still has a square of its own:
// all towards the side on which the next row begins.
Moves restore_line(const Turn& turn) {
  if (turn.viewer == fox_player) return {};
  const int row = lowest(turn.position.geese) / 8;
  const Moves hindmost = turn.moves_where([&](Move move) { return move.from / 8 == row; });
  return keep_most(hindmost,
                   [&](Move move) { return move.to - move.from == (row % 2 == 0 ? 7 : 9); });
}

Moves lure(const Turn& turn, int size) {
  if (turn.viewer != fox_player) return {};
  const auto off_centre = [&](Move move) { return std::abs(2 * (move.to % 8) + 1 - size); };
  bool is_met = false;
  for (const int goose : Each{turn.position.geese})
    is_met |= steps_between(goose, turn.position.fox) <= 1;
  return turn.moves_with_most([&](Move move) {
    return std::pair(move.to < move.from, is_met ? off_centre(move) : -off_centre(move));
  });
}

}  // namespace

std::vector<FoxAndGeese::Strategy> FoxAndGeese::strategies() const {
  return {{{"charge", Level::habit, msg("Steps a goose as near to the fox as it can get."),
            msg("Where did the fox get through? What did the other geese do meanwhile?"), true},
           first_of(win_now, charge)},
          {{"restore-line", Level::part_of_pattern,
            msg("Brings up the hindmost goose, to make a straight line again."),
            msg("What do you do when the fox stands on the square that you need?"), true,
            msg("the plan of keeping the geese in line")},
           first_of(win_now, restore_line)},
          {{"lure", Level::habit,
            msg("Takes the fox up the middle until it meets a goose, then breaks for the side."),
            msg("Against which shapes of geese does that work? Could they always stop it?")},
           first_of(win_now, [this](const Turn& turn) { return lure(turn, size); })}};
}

GameEntry entry() {
  return make_entry<FoxAndGeese>({
      .id = "fox-and-geese",
      .title = msg("Fox and geese"),
      .family = "board",
      .summary = msg("The fox tries to slip past a line of geese."),
      .source = sources::maddern + ". The smaller boards, the moment at which the fox is past, and "
                                   "the exact form of each strategy are ours.",
      .notation = "The square left and the square reached, with a1 at the top left: e8d7",
      .options = {text_option("fox", "e8", msg("the fox's square: a dark one of the bottom row")),
                  choice_option("size", {"8", "6", "4"},
                                msg("squares each way, with half as many geese"))},
      .small_options = {"size=4", "size=4 fox=a4"},
      .notes =
          {msg("The geese win with best play, but one careless step lets the fox through. The "
               "sides are unlike, so let each pupil play both before asking who should win."),
           msg("Ask why the game must end (the geese have at most 28 steps), and which shapes of "
               "geese are safe wherever the fox stands. Start on the board of 4 by 4.")},
      .fallible_rate = 0.6,
      .fallible_habits = {"restore-line", "lure", "finish"},
      .resists_when_lost = true,
      .complete_options = complete_options,
  });
}

}  // namespace ludus::inline engine::fox_and_geese
