#include "engine/games/move_features.h"
#include "engine/games/puzzles/hanoi/hanoi.h"

namespace ludus::inline engine::hanoi {

std::vector<Hanoi::Feature> Hanoi::features() const {
  const auto disc = [this](const Choice& choice) {
    return top_disc(choice.position(), choice.move.from);
  };
  return {
      {{"disc", "the disc moved, from 1 for the smallest",
        said_by_value({"", msg("moves the smallest disc")})},
       [=](const Choice& choice) { return disc(choice) + 1; }},
      {{"from_peg", "the peg that it leaves, from 1 for a"},
       [](const Choice& choice) { return choice.move.from + 1; }},
      {{"to_peg", "the peg that it goes to",
        said_by_value({"", msg("moves a disc to the left peg"),
                       msg("moves a disc to the middle peg"),
                       msg("moves a disc to the right peg")})},
       [](const Choice& choice) { return choice.move.to + 1; }},
      {{"onto", "the disc that it lands on, or 0",
        said_by_value({msg("moves a disc to an empty peg")})},
       [this](const Choice& choice) {
         return (top_disc(choice.position(), choice.move.to) + 1) % (discs + 1);
       }},
      {{"to_goal", "1 if it goes to the peg where it must end, else 0",
        said_if_true(msg("moves a disc to the peg where it must end"))},
       [=, this](const Choice& choice) { return goal.peg_of[disc(choice)] == choice.move.to; }},
      {{"own_last_from_peg", "the peg that the last move left, or 0"},
       [](const Choice& choice) {
         return choice.turn.my_last_move().value_or(Move{-1, -1}).from + 1;
       }},
      {{"own_last_to_peg", "the peg that the last move went to, or 0"}, [](const Choice& choice) {
         return choice.turn.my_last_move().value_or(Move{-1, -1}).to + 1;
       }}};
}

}  // namespace ludus::inline engine::hanoi
