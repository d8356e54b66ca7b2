#include "engine/games/board/bits.h"
#include "engine/games/board/habits.h"
#include "engine/games/board/wari/wari.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::wari {

std::vector<Wari::Strategy> Wari::strategies() const {
  const auto capture = [this](const Turn& turn) {
    const auto gain = [&](int cup) { return captured_by(turn.position, cup); };
    return keep_most(turn.moves_where([&](int cup) { return gain(cup) > 0; }), gain);
  };
  const auto guard = [this](const Turn& turn) {
    return turn.moves_with_most([&](int cup) {
      const Layout next = after(turn.position, cup);
      int worst = 0;
      for (const int reply : board::Each{legal_cups(next)})
        worst = std::max(worst, captured_by(next, reply));
      return captured_by(turn.position, cup) - worst;
    });
  };
  const auto hoard = [this](const Turn& turn) {
    return turn.moves_where([&](int cup) { return cup % cups != cups - 1; });
  };
  return {
      {{"greedy", Level::habit, msg("Takes the most beads that one move can take."),
        msg("After your move, which of your cups could the other player take?")},
       capture},
      {{"guard", Level::sees_ending,
        msg("Picks the move that gains most once the best reply is taken off."),
        msg("Can you threaten two cups at once, so that only one can be saved?"), false,
        msg("the need to guard cups of one and two")},
       guard},
      {{"hoard", Level::part_of_pattern,
        msg("Captures, or else leaves the beads in the right-hand cup to pile up."),
        msg("How many beads must that cup hold to go right round and land on the far side again?")},
       board::first_of(capture, hoard)},
      best_known_strategy<Wari>()};
}

GameEntry entry() {
  return make_entry<Wari>({
      .id = "wari",
      .title = msg("Wari"),
      .family = "board",
      .summary = msg("Sow beads round the cups, and capture twos and threes."),
      .source =
          sources::maddern + ". The smaller boards, and the exact form of each strategy, are ours.",
      .unit = Unit::beads,
      .notation = "The cup, in the order of sowing: A to F for player 1, and a to f for player 2",
      .options = {choice_option("rules", {"classroom", "abapa"}, msg("abapa is tournament play")),
                  integer_option("cups", 6, 2, most_cups, msg("cups on each side")),
                  integer_option("beads", 4, 1, 6, msg("beads in each cup at the start"))},
      .small_options = {"cups=2 beads=1", "cups=2 beads=1 rules=abapa"},
      .notes =
          {msg("Wari is counting ahead. Ask where a cup's last bead will land without touching "
               "the beads, and then for a cup of twelve or more: the emptied cup is skipped, so "
               "the count goes round in elevens."),
           msg("Only cups of one or two can be taken. Ask for three ways to save a threatened cup: "
               "empty it, add to it, or add a bead to the cup that threatens it.")},
      .fallible_rate = 0.3,
      .fallible_habits = {"greedy"},
      .is_slow_to_judge = true,
  });
}

}  // namespace ludus::inline engine::wari
