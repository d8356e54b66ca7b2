#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/puzzles/hanoi/hanoi.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::hanoi {
namespace {

// Any one of `discs`, `from` and `to` settles the number of discs.
void complete_options(Options& options) {
  std::size_t discs = options.integer("discs");
  for (const char* name : {"to", "from"}) {
    if (!options.was_given(name) || options.was_given("discs")) continue;
    discs = options.text(name).size();
    if (discs < 1 || discs > most_discs) {
      fail(msg("{name}={value} is not allowed. Give a, b or c for each of 1 to {most} discs.", name,
               options.text(name), most_discs));
    }
  }
  options.set("discs", std::to_string(discs));
  for (const auto& [name, peg] : {std::pair("from", 'a'), std::pair("to", 'c')}) {
    if (!options.was_given(name)) options.set(name, std::string(discs, peg));
    const std::string& pegs = options.text(name);
    if (pegs.size() != discs || pegs.find_first_not_of("abc") != std::string::npos) {
      fail(
          msg("{name}={pegs} is not allowed. Give a, b or c for each of the {discs} discs, "
              "smallest first.",
              name, pegs, discs));
    }
  }
  if (options.text("from") == options.text("to")) {
    fail(msg("from={from} is the goal already. Give from and to that differ in at least one disc.",
             options.text("from")));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<Hanoi>({
      .id = "hanoi",
      .title = msg("Tower of Hanoi"),
      .family = "puzzle",
      .summary = msg("Move a tower one disc at a time, never onto a smaller one."),
      .source = sources::maddern + ".",
      .unit = Unit::moves,
      .notation = "The peg moved from and the peg moved to: ac",
      .options = {integer_option("discs", 5, 1, most_discs, msg("the number of discs")),
                  text_option("from", "aaaaa", msg("each disc's peg at the start, smallest first")),
                  text_option("to", "ccccc", msg("each disc's peg in the goal"))},
      .presets = {{"three", "discs=3", msg("a first try")},
                  {"scattered", "from=bcab to=aacc", msg("from one arrangement to another")}},
      .small_options = {"discs=3", "from=bcab to=aacc", "from=bbba to=aaab"},
      .notes =
          {msg("Before the biggest disc can move, all the others must stand on the spare peg, and "
               "afterwards they must all come back. So each extra disc doubles the moves and adds "
               "one: 1, 3, 7, 15, 31, and 2ⁿ − 1 for n discs."),
           msg("Ask for the fewest moves with one to five discs, then for a prediction for ten "
               "(1023). Pupils in the 1986 trial found both doubling and adding one, and the "
               "formula. At a move a second, 64 discs take about 585 thousand million years; the "
               "1986 study prints a hundred times that.")},
      .complete_options = complete_options,
  });
}

}  // namespace ludus::inline engine::hanoi
