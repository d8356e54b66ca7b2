#include "engine/games/board/cover_up/cover_up.h"
#include "engine/games/board/habits.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::cover_up {

using namespace board;

// These are all about placing, and are silent while pieces are picked.
std::vector<CoverUp::Strategy> CoverUp::strategies() const {
  const auto placings = [](const Turn& turn) {
    return turn.moves_where([](const Move& move) { return move.cells != 0; });
  };
  const auto awkward = [=](const Turn& turn) {
    std::array<int, 12> places{};
    for (const Move& move : turn.legal) ++places[lowest(move.pieces)];
    return keep_most(placings(turn),
                     [&](const Move& move) { return -places[lowest(move.pieces)]; });
  };
  const auto middle = [=, this](const Turn& turn) {
    return keep_most(placings(turn), [&](const Move& move) {
      return -distance_from_middle(move.cells, rows, cols);
    });
  };
  const auto own_space = [this](const Turn& turn) {
    return turn.moves_where([&](const Move& move) {
      const Position after = play(turn.position, move);
      const Cells theirs = reach_of(after.hand_of(after.mover), after.free);
      return move.cells != 0 && places_for(after.hand_of(turn.viewer), after.free & ~theirs) > 0;
    });
  };
  return {{{"awkward-first", Level::habit, msg("Plays the piece that has the fewest places left."),
            msg("Which of the other player's pieces is the hardest to fit? Can you shut it out?"),
            true},
           first_of(win_now, awkward)},
          {{"middle-first", Level::habit, msg("Puts each piece as near the middle as it will go."),
            msg("What shapes are the spaces that you leave? Whose pieces fit them?"), true},
           first_of(win_now, middle)},
          {{"own-space", Level::part_of_pattern,
            msg("Keeps a space where one of their pieces fits and none of the other player's can "
                "reach."),
            msg("How many more pieces can each of you fit? Who will run out first?"), true,
            msg("the plan of keeping a space of their own")},
           first_of(win_now, own_space)},
          best_known_strategy<CoverUp>()};
}

GameEntry entry() {
  return make_entry<CoverUp>({
      .id = "cover-up",
      .title = msg("Cover Up"),
      .family = "board",
      .summary = msg("Fit your pieces on the board, and leave no room for the other player's."),
      .source = sources::maddern + ". Other sizes, and the exact form of each strategy, are ours.",
      .notation = "The squares covered: a1b1c1b2. A pentomino is picked by its letter, x, and a "
                  "deal is player 1's six letters, filnpt",
      .options =
          {choice_option("pieces", {"tetrominoes", "pentominoes"}, msg("of four squares or five")),
           choice_option("share", {"deal", "draft"},
                         msg("pentominoes are dealt by chance, or picked in turn")),
           integer_option("rows", 6, 3, 8, msg("squares down the board; 8 with pentominoes")),
           integer_option("cols", 6, 3, 8, msg("squares across the board; 8 with pentominoes"))},
      .presets = {{"pentominoes", "pieces=pentominoes",
                   msg("twelve pentominoes, dealt, on 8 by 8")}},
      .small_options = {"rows=3 cols=3"},
      .notes =
          {msg("Let pupils first find all five tetrominoes, or all twelve pentominoes, and say "
               "when two are the same. A piece with little symmetry can lie in more ways, so it "
               "is worth keeping: the L has eight, and the square only one."),
           msg("The source says that at most eight tetrominoes or eleven pentominoes fit. In "
               "fact nine of the ten tetrominoes can fill the 6 by 6 board, and all twelve "
               "pentominoes fit on 8 by 8. Ask for such a packing, and then for the shortest "
               "game.")},
      .fallible_rate = 0.4,
      .fallible_habits = {"awkward-first", "middle-first"},
      .resists_when_lost = true,
      .is_slow_to_judge = true,
      .complete_options = complete_options,
  });
}

}  // namespace ludus::inline engine::cover_up
