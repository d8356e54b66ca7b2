#include "engine/games/board/cube_noughts/cube.h"
#include "engine/games/board/habits.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::cube_noughts {

std::vector<Cube::Strategy> Cube::strategies() const {
  const auto among = [](const Turn& turn, Cells cells) {
    return turn.moves_where([&](int cell) { return board::has(cells, cell); });
  };
  const auto centre = [=](const Turn& turn) { return among(turn, 0x0000066006600000); };
  const auto block = [=](const Turn& turn) {
    return among(turn, gaps(turn.position.theirs, turn.position.mine, 3));
  };
  return {{{"centre-cells", Level::habit,
            msg("Takes one of the eight cells in the middle of the cube."),
            msg("How many lines go through a middle cell? Do any other cells have as many?")},
           board::first_of(board::win_now, centre)},
          {{"win-and-block", Level::sees_ending, msg("Blocks the other player's line."),
            msg("Can you make two lines of three with one move?"), false, msg("the need to block")},
           board::first_of(board::win_now, block)},
          best_known_strategy<Cube>()};
}

GameEntry entry() {
  return make_entry<Cube>({
      .id = "cube-noughts",
      .title = msg("Cube noughts and crosses"),
      .family = "board",
      .summary = msg("Get four in a line in a cube."),
      .source = sources::vankus + ". The exact form of each strategy is ours.",
      .notation = "The cell's column and row, then z and its layer from the top: b2z3",
      .options = {text_option("board", "empty",
                              msg("the start: 64 of x, o and -, row by row from layer 1"))},
      .small_options = {"board=oxooxooooxx--oo-ooxooxxxxo-ooo-xxo-xoooxxxoxxxxooxxxxxxoxooxxoox"},
      .notes =
          {msg("Ask how many winning lines there are. There are 76: 48 along the edges' "
               "directions, 24 diagonals of layers and slices, and 4 through the very middle. For "
               "a neat count, wrap the cube in one of 6 by 6 by 6: each line ends in two of the "
               "152 new cells."),
           msg("The eight corners and the eight middle cells lie on seven lines each, and all the "
               "rest on four. Good players win by a run of threats that ends in two at once.")},
      .fallible_rate = 0.3,
      .fallible_habits = {"win-and-block", "centre-cells"},
      .resists_when_lost = true,
      .is_slow_to_judge = true,
      .complete_options = check_board,
  });
}

}  // namespace ludus::inline engine::cube_noughts
