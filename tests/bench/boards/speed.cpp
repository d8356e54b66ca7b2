// Times the rules on their own types, as a search uses them.

#include <fmt/core.h>

#include "engine/games/board/dots_and_boxes/dots_and_boxes.h"
#include "engine/games/board/hex/hex.h"
#include "engine/games/board/hex/search.h"
#include "engine/games/board/morris/morris.h"
#include "engine/games/board/noughts/noughts.h"
#include "engine/games/board/wari/wari.h"
#include "engine/games/catalogue.h"
#include "engine/games/take_away/nim/nim.h"
#include "tests/bench/boards/measures.h"

namespace ludus::bench {
namespace {

Options options_of(const Form& form) {
  return {find_game(form.game).info.options, {}, open_game(form.game, form.options)->options()};
}

// Each move is drawn from a fresh list of all the legal ones, and the rules on repetition apply.
template <class G>
void time_random_play(const Form& form) {
  const G game(options_of(form));
  Random random(1);
  std::vector<typename G::Move> moves;
  std::vector<typename G::Ply> history;
  double made = 0;
  const Stopwatch watch;
  while (made < 1e7) {
    history.clear();
    for (auto position = game.start(); !game.over(position); ++made) {
      moves.clear();
      game.list_moves(position, moves);
      const typename G::Move move = random.pick(moves);
      if constexpr (LooksBack<G>) history.push_back({position, move, game.to_move(position)});
      position = game.play(position, move);
      if constexpr (LooksBack<G>) position = game.look_back(position, history);
    }
  }
  fmt::print("{} | {:.1f} million random moves a second\n", form.name(),
             made / watch.seconds() / 1e6);
}

}  // namespace

void measure_speed() {
  time_random_play<noughts::Noughts>({"noughts-and-crosses", ""});
  time_random_play<nim::Nim>({"nim", "preset=marienbad"});
  time_random_play<dots_and_boxes::DotsAndBoxes>({"dots-and-boxes", ""});
  time_random_play<hex::Hex<hex::SmallCells>>({"hex", ""});
  time_random_play<wari::Wari>({"wari", "rules=abapa"});
  time_random_play<morris::Morris>({"morris", "flying=true turns=200"});
  constexpr int simulations = 100'000;
  const Stopwatch watch;
  hex::win_chances(hex::Grid<hex::SmallCells>(11), {}, 0, simulations);
  fmt::print("hex | {:.0f} simulations a second\n", simulations / watch.seconds());
  const Stopwatch table_watch;
  const morris::ThreeASide table(morris::Plan(9, false), true);
  fmt::print("morris flying=true | table of endings in {:.2f} s\n", table_watch.seconds());
}

}  // namespace ludus::bench
