#include "engine/games/board/dots_and_boxes/chains.h"
#include "engine/games/board/dots_and_boxes/dots_and_boxes.h"
#include "engine/games/board/habits.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::dots_and_boxes {

using board::first_of;

namespace {

using Turn = DotsAndBoxes::Turn;
using Moves = DotsAndBoxes::Moves;

Moves take_box(const Turn& turn, const Chains& chains) {
  return turn.moves_where([&](int line) { return chains.completes_box(line); });
}

Moves play_safe(const Turn& turn, const Chains& chains) {
  return turn.moves_where([&](int line) { return chains.is_safe(line); });
}

Moves give_least(const Turn& turn, const Chains& chains) {
  return turn.moves_with_most([&](int line) { return -chains.boxes_given_by(line); });
}

// Declines the last boxes on offer if taking them would mean opening a long chain.
Moves decline(const Turn& turn, const Chains& chains) {
  Chains taken = chains;
  const Chains::Haul haul = taken.take_all();
  if (haul.boxes == 0 || haul.boxes != haul.price_of_control) return {};
  const int next = taken.cheapest_line();
  if (next < 0 || taken.boxes_given_by(next) < 3) return {};
  return turn.moves_where(
      [&](int line) { return taken.drawn().has(line) && !chains.completes_box(line); });
}

// The first player wants the dots and the long chains to add to an even number.
Moves count_chains(const Turn& turn, const Chains& chains, int dots) {
  return keep_most(play_safe(turn, chains), [&](int line) {
    return (dots + chains.after(line).long_chains()) % 2 == turn.viewer - 1;
  });
}

}  // namespace

std::vector<DotsAndBoxes::Strategy> DotsAndBoxes::strategies() const {
  const auto rule = [this](auto choose) {
    return
        [=, this](const Turn& turn) { return choose(turn, Chains(lattice, turn.position.drawn)); };
  };
  const auto lines_where = [this](auto test) {
    return [=, this](const Turn& turn) {
      return turn.moves_where([&](int line) { return test(lattice.lines[line]); });
    };
  };
  const auto is_edge = [](const Line& line) { return line.boxes[1] == outside; };
  const auto is_corner = [=, this](const Line& line) {
    const int along = line.is_across ? line.column : line.row;
    return is_edge(line) &&
           (along == 0 || along + 1 == (line.is_across ? lattice.cols : lattice.rows));
  };
  const auto is_middle = [this](const Line& line) {
    return !line.is_across && std::abs(2 * line.column - lattice.cols) <= 1;
  };
  const auto count = [this](const Turn& turn, const Chains& chains) {
    return count_chains(turn, chains, (lattice.rows + 1) * (lattice.cols + 1));
  };
  const auto take = rule(take_box);
  const Message third_side = msg("Which of your lines let the other player win a box?");
  return {
      {{"edges-first", Level::habit, msg("Takes a box, or else draws round the edge."), third_side,
        true},
       first_of(take, lines_where(is_edge))},
      {{"corners-first", Level::habit, msg("Takes a box, or else draws at a corner of the board."),
        third_side, true},
       first_of(take, lines_where(is_corner))},
      {{"split-middle", Level::habit, msg("Takes a box, or else draws down the middle."),
        third_side, true},
       first_of(take, lines_where(is_middle))},
      {{"no-third-side", Level::sees_ending,
        msg("Takes a box, or else avoids drawing a box's third side."),
        msg("When every line gives something away, how do you choose?"), true,
        msg("the danger of a third side")},
       first_of(take, rule(play_safe))},
      {{"shortest-chain", Level::sees_ending,
        msg("Takes a box, or else gives away as few boxes as can be."),
        msg("Must you take every box that is offered? What happens if you leave the last two?"),
        true, msg("the plan of giving away the shortest chain")},
       first_of(take, rule(give_least))},
      {{"double-deal", Level::part_of_pattern,
        msg("Takes boxes and gives away few, but leaves a chain's last boxes to avoid opening a "
            "long one."),
        msg("Who has to open the first long chain? Could you tell earlier in the game?"), false,
        msg("the plan of leaving the last two boxes of a chain")},
       first_of(rule(decline), take, rule(give_least))},
      {{"count-chains", Level::part_of_pattern,
        msg("Takes or leaves boxes so that the other player has to open the long chains."),
        msg("When the count is against you, can giving a box away change it?"), false,
        msg("the plan of counting the long chains")},
       first_of(rule(decline), take, rule(count), rule(give_least))}};
}

GameEntry entry() {
  return make_entry<DotsAndBoxes>({
      .id = "dots-and-boxes",
      .title = msg("Dots and boxes"),
      .family = "board",
      .summary = msg("Join dots, and win the boxes that you complete."),
      .source = sources::maddern + "; " + sources::leadership +
                ". The exact form of each strategy is ours.",
      .unit = Unit::boxes,
      .notation = "The two dots, the upper or left one first, with a1 at the top left: a1b1, a1a2",
      .options = {integer_option("rows", 3, 1, 10, msg("boxes down the board")),
                  integer_option("cols", 3, 1, 10, msg("boxes across the board"))},
      .small_options = {"rows=1 cols=3"},
      .notes =
          {msg("With best play the first player wins 2 by 2 by two boxes, and loses 2 by 3 by two "
               "and 3 by 3 by three. Keep the board small: the source's 10 by 10 took so long that "
               "pupils learnt little from one game to the next."),
           msg("The board ends as chains of boxes. Whoever is offered a chain of three or more can "
               "take all but two, and so make the other player open the next. So the first player "
               "wants the number of dots plus the number of long chains to be even. Ask when it "
               "pays to refuse a box.")},
      .fallible_rate = 0.4,
      .fallible_habits = {"no-third-side", "shortest-chain", "edges-first"},
  });
}

}  // namespace ludus::inline engine::dots_and_boxes
