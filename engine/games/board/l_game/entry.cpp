#include "engine/games/board/habits.h"
#include "engine/games/board/l_game/l_game.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::l_game {

using board::first_of;
using board::win_now;

std::vector<LGame::Strategy> LGame::strategies() const {
  const auto fewest_replies = [this](const Turn& turn) {
    return turn.moves_with_most(
        [&](const Move& move) { return -place_count(play(turn.position, move)); });
  };
  const auto hold_centre = [](const Turn& turn) {
    return turn.moves_where(
        [](const Move& move) { return board::count(move.ell & central_cells) == 3; });
  };
  return {
      {{"fewest-replies", Level::habit, msg("Leaves the other L as few places as possible."),
        msg("After your move, how many places will your own L have? Where is it safest?"), true},
       fewest_replies},
      {{"hold-centre", Level::part_of_pattern, msg("Covers three of the four central squares."),
        msg("What do you do when three central squares are not free? Where do trapped Ls lie?")},
       first_of(win_now, hold_centre)}};
}

GameEntry entry() {
  return make_entry<LGame>({
      .id = "l-game",
      .title = msg("The L game"),
      .family = "board",
      .summary = msg("Move your L so that the other player's cannot move."),
      .source =
          sources::maddern +
          ". The form with fixed neutral pieces, and the exact form of each strategy, are ours.",
      .notation = "The L's new squares, then perhaps n and a neutral piece's old and new squares: "
                  "c1d1c2c3, c1d1c2c3na1a3",
      .options = {choice_option("neutrals", {"move", "stay"},
                                msg("whether the round pieces may move"))},
      .small_options = {"neutrals=stay"},
      .notes =
          {msg("With best play nobody wins. Leaving out turns and reflections there are 2,296 "
               "positions: the player to move wins 1,006, loses 29 and draws 1,261. In 15 of the "
               "lost ones the L has no move at all."),
           msg("Ask in how many ways an L can lie on the empty board (48), and how many are really "
               "different (six). Then collect final positions, and ask what the trapped Ls "
               "share.")},
      .fallible_rate = 0.4,
      .fallible_habits = {"finish", "fewest-replies"},
      .resists_when_lost = true,
      .is_slow_to_judge = true,
  });
}

}  // namespace ludus::inline engine::l_game
