#include "engine/games/board/habits.h"
#include "engine/games/board/morris/morris.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::morris {

using board::first_of;

std::vector<Morris::Strategy> Morris::strategies() const {
  const auto make_mill = [](const Turn& turn) {
    return turn.moves_where([](Move move) { return move.removed != nowhere; });
  };
  // The test is of a point's distances from the centre, across and down.
  const auto land_where = [this](auto test) {
    return [=, this](const Turn& turn) {
      return turn.moves_where([&](Move move) {
        const Plan::Place place = plan.places[move.to];
        return test(std::abs(place.column - plan.width / 2), std::abs(place.row - plan.width / 2));
      });
    };
  };
  const auto corners =
      land_where([](int across, int down) { return across == down && across > 0; });
  const auto inner = land_where(
      [this](int across, int down) { return std::max(across, down) == (men == 3 ? 0 : 1); });
  const auto block = [this](const Turn& turn) {
    const Points threatened = plan.third_points(turn.position.men[1 - turn.position.side]);
    return turn.moves_where([&](Move move) { return board::has(threatened, move.to); });
  };
  const auto open_mill = [this](const Turn& turn) {
    return turn.moves_where([&](Move move) {
      return move.from != nowhere &&
             plan.is_in_mill(turn.position.men[turn.position.side], move.from);
    });
  };
  const auto junctions = [this](const Turn& turn) {
    return turn.moves_with_most([&](Move move) { return board::count(plan.neighbours[move.to]); });
  };
  const Message room = msg("From which points can a man move in the most ways?");
  return {
      {{"corners", Level::habit, msg("Makes a mill, or else takes a corner."), room, true},
       first_of(make_mill, corners)},
      {{"inner-square", Level::habit, msg("Makes a mill, or else takes an innermost point."), room,
        true},
       first_of(make_mill, inner)},
      {{"block", Level::sees_ending,
        msg("Makes a mill, or else blocks a line where the other player has two."),
        msg("Once you have a mill, how could you use it again?"), true, msg("the need to block")},
       first_of(make_mill, block)},
      {{"swing-mill", Level::part_of_pattern, msg("Makes a mill, blocks, or else opens a mill."),
        msg("Can one man close a mill with every move that he makes?"), true,
        msg("the plan of opening a mill to close it again")},
       first_of(make_mill, block, open_mill)},
      {{"junctions", Level::part_of_pattern,
        msg("Makes a mill, blocks, or else takes a point where most lines meet."),
        msg("Can you win without a mill, by leaving the other player no move?")},
       first_of(make_mill, block, junctions)},
      best_known_strategy<Morris>()};
}

GameEntry entry() {
  return make_entry<Morris>({
      .id = "morris",
      .title = msg("Morris"),
      .family = "board",
      .summary = msg("Make lines of three to remove the other player's men."),
      .source = sources::maddern +
                ". The rules for a draw, taking from a mill when all the men are in "
                "mills, and the exact form of each strategy are ours.",
      .notation =
          "A point, with a1 at the top left: d2; or the points left and reached: d2d3; then x "
          "and any man removed: d2d3xg7",
      .options = {choice_option("men", {"9", "3", "6", "12"},
                                msg("for each player; the board changes to suit")),
                  flag_option("flying", false,
                              msg("a player with three men may move to any empty point")),
                  flag_option("diagonals", false,
                              msg("lines through the corners; true for 3 and 12 men")),
                  integer_option("turns", 0, 0, 1000,
                                 msg("if not 0, the only draw is after this many moves in all"))},
      .small_options = {"men=3"},
      .notes =
          {msg("Start with three men. With diagonals the first player wins by taking the centre: "
               "ask for the whole argument, and why symmetry leaves only two replies to check."),
           msg("With nine men, ask how many lines leave each point (two, three or four). A mill "
               "made early often shuts its own men in, and room to move is worth more. Two mills "
               "side by side, with one man swinging between them, remove a man at every turn.")},
      .fallible_rate = 0.3,
      .fallible_habits = {"corners", "inner-square", "block"},
      .resists_when_lost = true,
      .is_slow_to_judge = true,
      .complete_options = complete_options,
  });
}

}  // namespace ludus::inline engine::morris
