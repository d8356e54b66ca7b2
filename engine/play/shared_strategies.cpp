#include "engine/play/shared_strategies.h"

#include <fmt/core.h>

#include "engine/core/text.h"

namespace ludus::strategy_text {

StrategyInfo random() {
  return {"random", Level::no_plan, "Shows no plan: the moves look like chance.",
          "Tell me how this game ends. What would you like to see just before that?"};
}

StrategyInfo finish() {
  return {"finish", Level::no_plan, "Takes a win that is one move away.",
          "When did you first know who would win? What could you have done one move earlier?"};
}

StrategyInfo look_ahead(int earlier_moves) {
  return {fmt::format("last-{}", earlier_moves),
          earlier_moves == 1 ? Level::sees_ending : Level::part_of_pattern,
          fmt::format("Sees a win {} before the winning one.", counted(earlier_moves, "move")),
          "Show me a position where you know you will win. How could you make sure of reaching it?",
          false,
          fmt::format("wins that take {} moves", earlier_moves + 1)};
}

StrategyInfo optimal() {
  return {"optimal", Level::full_strategy, "Plays a best move.",
          "Can you convince someone that your way is the best? Would it work in a bigger game?"};
}

StrategyInfo best_known() {
  return {"best-known", Level::full_strategy,
          "Plays the move that Ludus rates highest, which may not be the best there is.",
          "What do you look for in a move? Could you prove that it works on a smaller board?"};
}

}  // namespace ludus::strategy_text
