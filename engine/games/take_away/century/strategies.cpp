#include "engine/games/optimal_strategy.h"
#include "engine/games/take_away/century/ladder.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::century {
namespace {

using Turn = Century::Turn;

// The safe total that is `steps` rounds before the end: 89, 78, 67.
int rung(const Century& game, int steps) {
  return game.target - (game.misere ? game.min : 0) - steps * (game.min + game.max);
}

// Limited copies break the ladder, and a short game has too few rungs to name.
StrategyInfo ladder_text(const Century& game, int steps) {
  StrategyInfo info = strategy_text::look_ahead(steps);
  info.seen_in_learners = steps == 1;
  if (game.copies > 0 || rung(game, steps) <= 0) return info;
  std::vector<Message> found;
  for (int step = steps; step >= 1; --step) {
    found.push_back(std::to_string(game.shown(rung(game, step))));
  }
  info.sentence = msg("Goes to {numbers}.", and_list(found));
  info.discovery = found.front();
  info.next_question =
      steps == 1 ? msg("Now play first to {numbers}. How can you be sure of winning?", found.back())
                 : msg("What do you notice about {numbers}? What might come before them?",
                       and_list(found));
  return info;
}

Century::Chooser plays_number(std::function<std::optional<int>(const Turn&)> wanted) {
  return finish_or([wanted = std::move(wanted)](const Turn& turn) {
    const std::optional<int> number = wanted(turn);
    return turn.moves_where([&](int legal) { return legal == number; });
  });
}

}  // namespace

std::optional<int> lowest_rung(const Century& game, std::string_view strategy) {
  // A pupil who takes stones away has found a number left, which is no target.
  if (game.copies > 0 || game.stones) return std::nullopt;
  for (int steps = 1; steps <= 3 && rung(game, steps) > game.max; ++steps) {
    if (strategy_text::look_ahead(steps).id == strategy) return rung(game, steps);
  }
  return std::nullopt;
}

std::vector<Century::Strategy> Century::strategies() const {
  const Message last_turn =
      msg("Think about your last turn but one. Which number wins from there?");
  const int round = min + max;
  std::vector<Strategy> library = {
      {{"largest", Level::habit, msg("Hurries with the largest number."),
        msg("Does getting close first help you, or the other player?")},
       plays_number([](const Turn& turn) { return turn.legal.back(); })},
      {{"smallest", Level::habit, msg("Plays the smallest number."), last_turn},
       plays_number([](const Turn& turn) { return turn.legal.front(); })},
      {{"copy", Level::habit, msg("Copies the other player's last number."),
        msg("When you copy, who decides where the game goes? Is there an answer that lets you "
            "decide?")},
       plays_number([](const Turn& turn) { return turn.their_last_move(); })},
      {{"complement", Level::habit,
        msg("Makes {round} with the other player's last number.", round),
        msg("You go on by {round} each round. Where must you start for that to win?", round), true},
       plays_number([round](const Turn& turn) {
         const auto last = turn.their_last_move();
         return last ? std::optional(round - *last) : std::nullopt;
       })},
      {{"round-numbers", Level::habit, msg("Goes to the next multiple of ten."),
        msg("You reach the last multiple of ten before the end. What does the other player do "
            "then?")},
       plays_number([this](const Turn& turn) {
         const int now = shown(turn.position.total);
         return stones ? (now + 9) % 10 + 1 : 10 - now % 10;
       })},
      optimal_strategy<Century>(msg("Keeps to the whole ladder of safe numbers."),
                                msg("Change the target and the largest number. Can you say who "
                                    "will win before you play?"),
                                true, msg("the rest of the ladder"))};
  for (int steps = 1; steps <= 3; ++steps) {
    library.push_back({ladder_text(*this, steps),
                       [steps](const Turn& turn) { return look_ahead_moves(turn, steps); }});
  }
  return library;
}

}  // namespace ludus::inline engine::century
