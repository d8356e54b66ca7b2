#include <bit>

#include "engine/games/board/habits.h"
#include "engine/games/board/noughts/noughts.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::noughts {
namespace {

using Turn = Noughts::Turn;
using Moves = Noughts::Moves;

constexpr Cells centre = 0020;
constexpr Cells corners = 0505;

Moves among(const Turn& turn, Cells cells) {
  return turn.moves_where([&](int cell) { return (cells & bit(cell)) != 0; });
}

Cells mine(const Turn& turn) { return turn.position.of(turn.viewer); }
Cells theirs(const Turn& turn) { return turn.position.of(other_player(turn.viewer)); }

Moves take_centre(const Turn& turn) { return among(turn, centre); }
Moves take_corner(const Turn& turn) { return among(turn, corners); }
Moves complete_line(const Turn& turn) { return among(turn, threats(mine(turn), theirs(turn))); }
Moves block(const Turn& turn) { return among(turn, threats(theirs(turn), mine(turn))); }

Moves make_threats(const Turn& turn, int least) {
  return turn.moves_where([&](int cell) {
    return std::popcount(threats(mine(turn) | bit(cell), theirs(turn))) >= least;
  });
}
Moves make_two(const Turn& turn) { return make_threats(turn, 1); }
Moves fork(const Turn& turn) { return make_threats(turn, 2); }

}  // namespace

// Completing a line is left unsaid where it wins, since such turns are not counted.
Message Noughts::sentence_for(const Message& sentence, AfterCompleting after_completing) const {
  return misere ? after_completing(uncapitalised(sentence)) : sentence;
}

// In the misère game these stay as they are: they then describe a pupil who has not changed plan.
std::vector<Noughts::Strategy> Noughts::strategies() const {
  const Message look_across = msg("Before you move, what is the other player about to do?");
  const auto or_else = [this](const Message& sentence) {
    return sentence_for(sentence, [](const Message& otherwise) {
      return msg("Completes a line, or else {otherwise}", otherwise);
    });
  };
  return {{{"centre-first", Level::habit,
            or_else(msg("Takes the centre, or failing that a corner.")), look_across, true},
           board::first_of(complete_line, take_centre, take_corner)},
          {{"corners-first", Level::habit, or_else(msg("Takes a corner.")),
            sentences({msg("How many lines go through each square?"), look_across}), true},
           board::first_of(complete_line, take_corner)},
          {{"never-block", Level::habit, or_else(msg("Makes two in a line.")), look_across, true},
           board::first_of(complete_line, make_two)},
          {{"win-and-block", Level::sees_ending, or_else(msg("Blocks the other player's line.")),
            msg("Can you find a move that the other player cannot block?"), true,
            msg("the need to block")},
           board::first_of(complete_line, block)},
          {{"fork", Level::part_of_pattern, or_else(msg("Blocks, or makes two threats at once.")),
            msg("How can you stop the other player from making two threats at once?"), true,
            msg("the double threat")},
           board::first_of(complete_line, block, fork)}};
}

}  // namespace ludus::inline engine::noughts
