#include "protocols/steps/play/dealing.h"

#include "engine/play/move_list.h"
#include "protocols/steps/shared/board.h"

namespace ludus::inline protocols {
namespace {

// How many places after the first mover the first seat comes.
int first_seats_place(const PlayStep& step, int plays_begun, int players, Random& random) {
  const int round = plays_begun % players;
  switch (step.starts) {
    case Starts::pupil: return 0;
    case Starts::computer: return players - 1;
    // Each partner gets the first move, or the designer's part, before the computer does.
    case Starts::alternate: return step.against_partner ? (players - round) % players : round;
    case Starts::random: break;
  }
  return random.between(0, players - 1);
}

// For a winnable play the options are drawn again until the pupil's side wins. If they never do,
// the pupil changes sides.
std::pair<std::shared_ptr<const Game>, int> draw_game(const PlayStep& step, int plays_begun,
                                                      Random& random) {
  std::pair<std::shared_ptr<const Game>, int> fallback;
  for (int draw = 0; draw < (step.game.varies() ? 200 : 1); ++draw) {
    const auto game = step.game.draw(random);
    const int place = first_seats_place(step, plays_begun, game->players(), random);
    const int player = (first_player(*game) - 1 + place) % game->players() + 1;
    const int winner = step.winnable ? winning_player(*game) : player;
    if (winner == player) return {game, player};
    if (winner != 0 || !fallback.first) fallback = {game, winner != 0 ? winner : player};
  }
  return fallback;
}

}  // namespace

PlayStart deal_play(const PlayStep& step, int plays_begun, int seats, Random& random) {
  const auto [game, player] = draw_game(step, plays_begun, random);
  const int sides = step.against_partner ? std::min(seats, game->players()) : 1;
  PlayStart start = seat_players(*game, player, seats, sides);
  if (sides < game->players()) start.opponent = step.opponent.name;
  if (start.opponent == "fallible") start.opponent_rate = step.opponent.rate;
  return start;
}

}  // namespace ludus::inline protocols
