#include "engine/games/puzzles/hanoi/hanoi.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::hanoi {
namespace {

using Turn = Hanoi::Turn;
using Moves = Hanoi::Moves;

Moves never_undo(const Turn& turn) {
  const auto last = turn.my_last_move();
  return turn.moves_where([&](Move move) { return !last || move != Move{last->to, last->from}; });
}

Moves another_disc(const Turn& turn) {
  const auto last = turn.my_last_move();
  return turn.moves_where([&](Move move) { return !last || move.from != last->to; });
}

// The smallest disc moves every other time, on round the way that it last went.
Moves cycle_smallest(const Turn& turn) {
  const int peg = turn.position.peg_of[0];
  const auto last = turn.my_last_move();
  if (!last || last->to == peg) return another_disc(turn);
  for (auto ply = turn.history.rbegin(); ply != turn.history.rend(); ++ply) {
    if (ply->move.from == ply->before.peg_of[0]) return {{{peg, third_peg(peg, ply->move.from)}}};
  }
  return another_disc(turn);
}

// Moves a tower of the smallest few discs by the shortest way, but must guess where to send it
// unless it is the last.
Hanoi::Chooser moves_towers_of(int discs) {
  return [tower_moves = (1 << discs) - 1](const Turn& turn) {
    int needed = 0;
    for (std::size_t i = 0; i < turn.legal.size(); ++i) {
      if (turn.best.contains(turn.legal[i])) needed = turn.values[i].plies_to_end;
    }
    const bool starts_tower = needed % (tower_moves + 1) == tower_moves;
    return starts_tower && needed != tower_moves ? another_disc(turn) : turn.best;
  };
}

}  // namespace

std::vector<Hanoi::Strategy> Hanoi::strategies() const {
  const Message biggest = msg("Where must all the other discs be when the biggest one moves?");
  return {{{"random", Level::no_plan, msg("Works by trial and error."),
            msg("Try it with two discs, then three. What is the same each time?"), true},
           [](const Turn&) { return Moves{}; }},
          {{"never-undo", Level::habit, msg("Avoids taking a move straight back."),
            msg("Is it ever worth moving the same disc twice running?"), false, "",
            msg("takes a move straight back")},
           finish_or(never_undo)},
          {{"another-disc", Level::habit, msg("Moves a different disc from last time."), biggest,
            false, "", msg("moves the same disc twice running")},
           finish_or(another_disc)},
          {{"two-discs", Level::sees_ending,
            msg("Moves the two smallest discs together by the shortest way."),
            msg("Where must those two go, so that the third disc can get where you want it?"),
            false, msg("the shortest way to move two discs")},
           moves_towers_of(2)},
          {{"cycle-smallest", Level::part_of_pattern,
            msg("Moves the smallest disc every other time, and the same way round."),
            msg("How can you tell which way round it should go?"), false,
            msg("the round that the smallest disc makes")},
           cycle_smallest},
          // Three discs take seven moves, which is about as far as a pupil can see.
          {{"sub-towers", Level::part_of_pattern,
            msg("Moves a tower of up to three discs by the shortest way."), biggest, false,
            msg("the shortest way to move a small tower")},
           moves_towers_of(3)}};
}

}  // namespace ludus::inline engine::hanoi
