#include <fmt/core.h>

#include <cstdlib>

#include "engine/games/take_away/century/century.h"

namespace ludus::century {

std::vector<Century::Feature> Century::features() const {
  const std::string verb = stones ? "takes" : "adds";
  const auto compared_with = [verb](std::string other) {
    return [=](int more) -> std::string {
      if (more == 0) return "";
      return fmt::format("{} {} {} than {}", verb, std::abs(more), more > 0 ? "more" : "less",
                         other);
    };
  };
  const auto after = [](const Choice& choice) { return choice.position().total + choice.move; };
  return {{{"move", "the number added", said_with_number(verb + " {}")},
           [](const Choice& choice) { return choice.move; }},
          {{"total", "the total before the move; with stones, how many have been taken"},
           [](const Choice& choice) { return choice.position().total; }},
          {{"total_after", "the same after the move"}, after},
          {{"target", "the total to reach"}, [this](const Choice&) { return target; }},
          {{"min", "the smallest number allowed"}, [this](const Choice&) { return min; }},
          {{"max", "the largest number allowed"}, [this](const Choice&) { return max; }},
          {{"opponent_last", "the other player's last number, or 0"},
           [](const Choice& choice) { return choice.turn.their_last_move().value_or(0); }},
          {{"own_last", "the pupil's last number, or 0"},
           [](const Choice& choice) { return choice.turn.my_last_move().value_or(0); }},
          {{"is_even", "1 for an even number, else 0",
            [verb](int is_even) {
              return verb + (is_even == 1 ? " an even number" : " an odd number");
            }},
           [](const Choice& choice) { return choice.move % 2 == 0; }},
          {{"last_digit", "the last digit of the number shown after the move",
            said_with_number("goes to a number that ends in {}")},
           [this, after](const Choice& choice) { return shown(after(choice)) % 10; }},
          {{"pair_sum", "the number and the other player's last together, or 0 if there is none",
            said_with_number("makes {} with the other player's last number")},
           [](const Choice& choice) {
             return choice.move + choice.turn.their_last_move().value_or(-choice.move);
           }},
          {{"above_opponent", "the number less the other player's last, or 0 if there is none",
            compared_with("the other player")},
           [](const Choice& choice) {
             return choice.move - choice.turn.their_last_move().value_or(choice.move);
           }},
          {{"above_own", "the number less the pupil's last, or 0 if there is none",
            compared_with("last time")},
           [](const Choice& choice) {
             return choice.move - choice.turn.my_last_move().value_or(choice.move);
           }}};
}

}  // namespace ludus::century
