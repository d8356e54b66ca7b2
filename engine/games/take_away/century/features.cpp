#include <cstdlib>

#include "engine/games/move_features.h"
#include "engine/games/take_away/century/century.h"

namespace ludus::inline engine::century {

std::vector<Century::Feature> Century::features() const {
  const auto against_other = [this](int more) -> Message {
    if (more == 0) return {};
    const int by = std::abs(more);
    if (stones)
      return more > 0 ? msg("takes {by} more than the other player", by)
                      : msg("takes {by} less than the other player", by);
    return more > 0 ? msg("adds {by} more than the other player", by)
                    : msg("adds {by} less than the other player", by);
  };
  const auto against_own = [this](int more) -> Message {
    if (more == 0) return {};
    const int by = std::abs(more);
    if (stones)
      return more > 0 ? msg("takes {by} more than last time", by)
                      : msg("takes {by} less than last time", by);
    return more > 0 ? msg("adds {by} more than last time", by)
                    : msg("adds {by} less than last time", by);
  };
  const auto after = [](const Choice& choice) { return choice.position().total + choice.move; };
  return {{{"move", "the number added",
            stones ? said_with_number("takes {number}") : said_with_number("adds {number}")},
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
            stones ? said_by_value({msg("takes an odd number"), msg("takes an even number")})
                   : said_by_value({msg("adds an odd number"), msg("adds an even number")})},
           [](const Choice& choice) { return choice.move % 2 == 0; }},
          {{"last_digit", "the last digit of the number shown after the move",
            said_with_number("goes to a number that ends in {number}")},
           [this, after](const Choice& choice) { return shown(after(choice)) % 10; }},
          {{"pair_sum", "the number and the other player's last together, or 0 if there is none",
            said_with_number("makes {number} with the other player's last number")},
           [](const Choice& choice) {
             return choice.move + choice.turn.their_last_move().value_or(-choice.move);
           }},
          {{"above_opponent", "the number less the other player's last, or 0 if there is none",
            against_other},
           [](const Choice& choice) {
             return choice.move - choice.turn.their_last_move().value_or(choice.move);
           }},
          {{"above_own", "the number less the pupil's last, or 0 if there is none", against_own},
           [](const Choice& choice) {
             return choice.move - choice.turn.my_last_move().value_or(choice.move);
           }}};
}

}  // namespace ludus::inline engine::century
