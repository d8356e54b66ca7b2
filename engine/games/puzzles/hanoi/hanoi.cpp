#include "engine/games/puzzles/hanoi/hanoi.h"

#include <algorithm>

namespace ludus::inline engine::hanoi {
namespace {

Position arrangement(const std::string& pegs) {
  Position position;
  for (std::size_t disc = 0; disc < pegs.size(); ++disc) position.peg_of[disc] = pegs[disc] - 'a';
  return position;
}

// The fewest moves that gather the smallest `count` discs on one peg.
int moves_to_gather(const Position& position, int count, int peg) {
  int moves = 0;
  for (int disc = count - 1; disc >= 0; --disc) {
    if (position.peg_of[disc] == peg) continue;
    moves += 1 << disc;
    peg = third_peg(peg, position.peg_of[disc]);
  }
  return moves;
}

}  // namespace

Hanoi::Hanoi(const Options& options)
    : discs(options.integer("discs")),
      goal(arrangement(options.text("to"))),
      start_(arrangement(options.text("from"))) {}

int Hanoi::top_disc(const Position& position, int peg) const {
  int disc = 0;
  while (disc < discs && position.peg_of[disc] != peg) ++disc;
  return disc;
}

void Hanoi::list_moves(const Position& position, std::vector<Move>& moves) const {
  for (int from = 0; from < 3; ++from) {
    for (int to = 0; to < 3; ++to) {
      if (top_disc(position, from) < top_disc(position, to)) moves.push_back({from, to});
    }
  }
}

Position Hanoi::play(Position position, Move move) const {
  position.peg_of[top_disc(position, move.from)] = move.to;
  ++position.moves_made;
  return position;
}

Outcome Hanoi::outcome(const Position& position) const {
  return {1, {static_cast<double>(position.moves_made)}, true};
}

// The largest misplaced disc goes straight to its peg, or by way of the third. Between scattered
// arrangements the second can be shorter.
int Hanoi::moves_needed(const Position& position) const {
  int disc = discs - 1;
  while (disc >= 0 && position.peg_of[disc] == goal.peg_of[disc]) --disc;
  if (disc < 0) return 0;
  const int from = position.peg_of[disc];
  const int to = goal.peg_of[disc];
  const int spare = third_peg(from, to);
  return std::min(
      moves_to_gather(position, disc, spare) + 1 + moves_to_gather(goal, disc, spare),
      moves_to_gather(position, disc, to) + 1 + (1 << disc) + moves_to_gather(goal, disc, from));
}

Value Hanoi::judge(const Position& position, Move move) const {
  const int needed = 1 + moves_needed(play(position, move));
  return {static_cast<double>(-needed), needed};
}

std::vector<Message> Hanoi::rules() const {
  return {msg("Move the discs until they match the goal."),
          msg("Choose a peg to pick up its top disc. Choose another to put it down."),
          msg("A disc may never go on a smaller one."), msg("Use as few moves as you can.")};
}

Remarks Hanoi::ending(const Knowledge& known) const {
  return {{msg("{player} used {moves, plural, one {# move} other {# moves}}.",
               known.position.moves_made),
           1}};
}

Message Hanoi::narrate(const Position& position, Move move) const {
  return msg("{player} moved disc {disc} from {from} to {to}.", top_disc(position, move.from) + 1,
             peg_name(move.from), peg_name(move.to));
}

}  // namespace ludus::inline engine::hanoi
