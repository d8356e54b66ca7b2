#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/piles/piles.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::piles {
namespace {

void check_options(Options& options) {
  if (options.integers("heaps").size() != 2) {
    fail(msg("heaps={heaps} is one pile. Give two numbers from 0 to {most}, such as 9,14.",
             options.text("heaps"), largest_heap));
  }
  check_heaps(options);
}

}  // namespace

GameEntry entry() {
  return make_entry<Piles>({
      .id = "piles",
      .title = msg("Piles"),
      .family = "take-away",
      .summary = msg("Take from one pile, or the same from both; whoever takes the last wins."),
      .source = sources::pupils + ". It is Wythoff's game. The board is ours.",
      .notation = "The pile or piles, and the number taken from each: a3, b3, ab3",
      .options = {integers_option("heaps", "9,14", 0, largest_heap, 2,
                                  msg("the counters in each pile")),
                  misere_option()},
      .presets = {{"small", "heaps=5,7", msg("close to the first safe pairs")},
                  {"large", "heaps=25,32", msg("needs the pattern of the safe pairs")}},
      .small_options = {"heaps=13,13", "heaps=13,13 misere=true", "heaps=3,36"},
      .notes =
          {msg("The safe pairs to leave are 1-2, 3-5, 4-7, 6-10, 8-13, 9-15 and so on. The gap "
               "grows by one each time, and each pair starts with the smallest number not yet "
               "used. The nth pair is nφ and nφ², rounded down, where φ is the golden ratio. From "
               "9 and 14, the one winning move is to take one from both."),
           msg("The pupils who wrote the game up found 1-2, then 3-5, then 4-7. Ask for the pairs "
               "on squared paper, with every position that can reach one crossed out: a move goes "
               "left, down or diagonally, like a queen's. Then ask for the next pair, unplayed."),
           msg("In the misère game 0-1 and 2-2 are safe in place of 0-0 and 1-2. Ask why all the "
               "larger pairs stay the same.")},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::piles
