#include "engine/games/move_features.h"
#include "engine/games/take_away/kayles/kayles.h"

namespace ludus::inline engine::kayles {

std::vector<Kayles::Feature> Kayles::features() const {
  const auto groups_after = [this](const Choice& choice) {
    return groups(play(choice.position(), choice.move));
  };
  std::vector<Feature> features = {
      {{"standing", "the skittles that stand before the move"},
       [this](const Choice& choice) { return standing(choice.position()); }},
      {{"groups_after", "how many unbroken groups are left"},
       [=](const Choice& choice) { return groups_after(choice).size(); }},
      {{"longest_after", "the length of the longest group left, or 0"},
       [=](const Choice& choice) {
         const Groups left = groups_after(choice);
         return left.empty() ? 0 : left.back();
       }},
      {{"is_first", "1 if it takes the lowest number that stands, else 0",
        said_if_true(msg("takes the lowest number that is left"))},
       [](const Choice& choice) { return choice.move.low == choice.turn.legal.front().low; }}};
  add_with_last_moves(
      features, {"taken", "how many fall: 1 or 2", said_with_number("takes {number} at a time")},
      [](Throw move) { return move.low == move.high ? 1 : 2; });
  add_with_last_moves(features, {"skittle", "the lower number of those that fall"},
                      [](Throw move) { return move.low + 1; });
  return features;
}

}  // namespace ludus::inline engine::kayles
