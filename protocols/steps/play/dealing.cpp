#include "protocols/steps/play/dealing.h"

#include "engine/games/catalogue.h"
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
                                                      const StepContext& context) {
  Random random = context.random();
  const bool coach_picks = step.is_coached() && step.game.varies() && !step.winnable;
  std::pair<std::shared_ptr<const Game>, int> fallback;
  for (int draw = 0; draw < (step.game.varies() ? 200 : 1); ++draw) {
    const auto game = coach_picks ? open_game(step.game.id, context.setup.coach->options(context))
                                  : step.game.draw(random);
    const int place = first_seats_place(step, plays_begun, game->players(), random);
    const int player = (first_player(*game) - 1 + place) % game->players() + 1;
    const int winner = step.winnable ? winning_player(*game) : player;
    if (winner == player) return {game, player};
    if (winner != 0 || !fallback.first) fallback = {game, winner != 0 ? winner : player};
  }
  return fallback;
}

PlayStart whole_game(const PlayStep& step, int plays_begun, int seats, const StepContext& context) {
  const auto [game, player] = draw_game(step, plays_begun, context);
  return seat_players(*game, player, seats,
                      step.against_partner ? std::min(seats, game->players()) : 1);
}

}  // namespace

std::vector<Event> deal_play(const PlayStep& step, int plays_begun, int seats,
                             const StepContext& context) {
  const std::optional<ProbePosition> ending =
      step.endings ? context.setup.coach->ending(context, step.is_coached()) : std::nullopt;
  PlayStart start = ending ? seat_to_move(step.game.id, *ending, seats)
                           : whole_game(step, plays_begun, seats, context);
  const int players = open_game(start.game, start.options)->players();
  if ((step.against_partner ? seats : 1) < players) start.opponent = step.opponent.name;
  if (start.opponent == "fallible") start.opponent_rate = step.opponent.rate;
  return play_begins(std::move(start), ending.value_or(ProbePosition{}).moves, plays_begun + 1,
                     context);
}

}  // namespace ludus::inline protocols
