#include <fmt/core.h>

#include <algorithm>

#include "engine/games/chance/pig/pig.h"
#include "engine/games/move_features.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::pig {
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
  const Message stakes =
      msg("Is one more roll as risky with 4 points as with 20? What could you lose?");
  std::vector<Strategy> library = {
      {{"throws-1", Level::habit, msg("Holds after one throw."),
        msg("How often does a roll go bust? What do you win when it does not?"), true},
       holds_after(1, never)},
      {{"throws-3-or-12", Level::part_of_pattern,
        msg("Rolls on until there are 12 points or three throws, and then holds."),
        msg("Do the dice know how often you have thrown them?"), true},
       holds_after(3, 12)}};
  for (const int throws : {2, 3, 4}) {
    library.push_back({{fmt::format("throws-{}", throws), Level::habit,
                        msg("Rolls on until there are {throws} throws, and then holds.", throws),
                        stakes, throws < 4},
                       holds_after(throws, never)});
  }
  for (const int points : {10, 12, 15, 20, 25}) {
    library.push_back(
        {{fmt::format("hold-at-{}", points), Level::part_of_pattern,
          msg("Rolls on below {points} points, and holds from there up.", points),
          msg("Would you still hold there if the other player were about to win?"), points < 20},
         holds_after(never, points)});
  }
  return library;
}

std::vector<Pig::Degree> Pig::degrees() const {
  // The odds of holding grow by a factor of e for each of these many points.
  constexpr double spread = 2;
  constexpr double sure = 20;
  constexpr std::pair<int, int> nearest_rules[] = {{8, 10},  {10, 10}, {12, 12}, {15, 15},
                                                   {18, 20}, {20, 20}, {25, 25}};
  std::vector<Degree> degrees;
  for (const auto& [points, nearest] : nearest_rules) {
    // The odds are even between the last total that rolls and the first that holds.
    degrees.push_back(
        {{fmt::format("hold-at-{}", nearest), msg("Holds at about {points} points.", points)},
         [even = points - 0.5](const Choice& choice) {
           if (choice.turn.finishing.contains(choice.move)) return sure;
           return choice.move.kind == Move::hold ? (choice.position().turn_points - even) / spread
                                                 : 0;
         }});
  }
  return degrees;
}

std::vector<Pig::Feature> Pig::features() const {
  return {
      {{"holds", "1 for holding, 0 for rolling", said_by_value({msg("rolls again"), msg("holds")})},
       [](const Choice& choice) { return choice.move.kind == Move::hold; }},
      {{"turn_points", "this turn's points so far"},
       [](const Choice& choice) { return choice.position().turn_points; }},
      {{"throws", "this turn's throws so far"},
       [](const Choice& choice) { return throws_this_turn(choice.turn); }},
      {{"banked", "the pupil's points in the bank"},
       [this](const Choice& choice) { return banked(choice.position(), choice.turn.viewer); }},
      {{"opponent_banked", "the most that any other player has in the bank"},
       [this](const Choice& choice) {
         int most = 0;
         for (int player = 1; player <= players(); ++player) {
           if (player != choice.turn.viewer)
             most = std::max(most, banked(choice.position(), player));
         }
         return most;
       }},
      {{"target", "the points to bank"}, [this](const Choice&) { return target; }}};
}

}  // namespace ludus::inline engine::pig
