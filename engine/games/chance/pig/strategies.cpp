#include <fmt/core.h>

#include "engine/games/chance/pig/pig.h"
#include "engine/play/shared_strategies.h"

namespace ludus::pig {
namespace {

constexpr int never = 1'000'000;

int throws_this_turn(const Pig::Turn& turn) {
  int throws = 0;
  for (auto ply = turn.history.rbegin(); ply != turn.history.rend(); ++ply) {
    if (ply->before.player != turn.viewer) break;
    if (ply->move.kind == Move::dice) ++throws;
  }
  return throws;
}

Pig::Chooser holds_after(int throws, int points) {
  return finish_or([=](const Pig::Turn& turn) {
    const bool holds = throws_this_turn(turn) >= throws || turn.position.turn_points >= points;
    return turn.moves_where([&](const Move& move) { return (move.kind == Move::hold) == holds; });
  });
}

}  // namespace

std::vector<Pig::Strategy> Pig::strategies() const {
  const std::string stakes =
      "Is one more roll as risky with 4 points as with 20? What could you lose?";
  std::vector<Strategy> library = {
      {{"throws-1", Level::habit, "Holds after one throw.",
        "How often does a roll go bust? What do you win when it does not?", true},
       holds_after(1, never)},
      {{"throws-3-or-12", Level::part_of_pattern,
        "Rolls on until there are 12 points or three throws, and then holds.",
        "Do the dice know how often you have thrown them?", true},
       holds_after(3, 12)}};
  for (const int throws : {2, 3, 4}) {
    library.push_back({{fmt::format("throws-{}", throws), Level::habit,
                        fmt::format("Rolls on until there are {} throws, and then holds.", throws),
                        stakes, throws < 4},
                       holds_after(throws, never)});
  }
  for (const int points : {10, 12, 15, 20}) {
    library.push_back(
        {{fmt::format("hold-at-{}", points), Level::part_of_pattern,
          fmt::format("Rolls on below {} points, and holds from there up.", points),
          "Would you still hold there if the other player were about to win?", points < 20},
         holds_after(never, points)});
  }
  return library;
}

}  // namespace ludus::pig
