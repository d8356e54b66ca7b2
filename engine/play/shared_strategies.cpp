#include "engine/play/shared_strategies.h"

#include <fmt/core.h>

namespace ludus::inline engine::strategy_text {

StrategyInfo random() {
  return {"random", Level::no_plan, msg("Shows no plan: the moves look like chance."),
          msg("Tell me how this game ends. What would you like to see just before that?")};
}

StrategyInfo finish() {
  return {"finish", Level::no_plan, msg("Takes a win that is one move away."),
          msg("When did you first know who would win? What could you have done one move earlier?")};
}

StrategyInfo look_ahead(int earlier_moves) {
  return {fmt::format("last-{}", earlier_moves),
          earlier_moves == 1 ? Level::sees_ending : Level::part_of_pattern,
          msg("Sees a win {moves, plural, one {# move} other {# moves}} before the winning one.",
              earlier_moves),
          msg("Show me a position where you know you will win. How could you make sure of reaching "
              "it?"),
          false,
          msg("wins that take {earlier_moves} moves", earlier_moves + 1)};
}

StrategyInfo optimal() {
  return {
      "optimal", Level::full_strategy, msg("Plays a best move."),
      msg("Can you convince someone that your way is the best? Would it work in a bigger game?")};
}

StrategyInfo best_known() {
  return {"best-known", Level::full_strategy,
          msg("Plays the move that Ludus rates highest, which may not be the best there is."),
          msg("What do you look for in a move? Could you prove that it works on a smaller board?")};
}

}  // namespace ludus::inline engine::strategy_text
