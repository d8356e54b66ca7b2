#include "tests/support/plays.h"

#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "engine/play/move_list.h"
#include "tests/support/errors.h"

namespace ludus::testing {

std::unique_ptr<Play> play_after(const std::string& game, const std::string& options,
                                 const std::string& moves) {
  auto play = open_game(game, options)->start();
  apply_written_moves(*play, words(moves));
  return play;
}

std::string refusal(const std::string& game, const std::string& options) {
  return error_from([&] { open_game(game, options); });
}

MoveTexts best_moves(const Play& play) {
  MoveTexts best;
  for (const ValuedMove& move : play.solve().moves) {
    if (move.best) best.insert(move.move);
  }
  return best;
}

MoveTexts strategy_moves(const Play& play, const std::string& strategy) {
  const std::size_t index = play.game().find_strategy(strategy).value();
  MoveTexts chosen;
  for (const std::string& move : play.moves()) {
    const Evidence::Support support = play.evidence(move).strategies[index];
    if (support.chosen && support.signature != 0) chosen.insert(move);
  }
  return chosen;
}

MoveTexts chosen_by(const std::string& strategy, const std::string& game,
                    const std::string& options, const std::string& moves) {
  return strategy_moves(*play_after(game, options, moves), strategy);
}

Options options_for(const std::string& game, const std::string& options) {
  return {find_game(game).info.options, {}, open_game(game, options)->options()};
}

}  // namespace ludus::testing
