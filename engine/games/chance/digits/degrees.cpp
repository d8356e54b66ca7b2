// How people place digits who are roughly right, and the features of a placing.

#include <algorithm>

#include "engine/games/chance/digits/digits.h"
#include "engine/games/move_features.h"
#include "engine/games/roughly_best.h"

namespace ludus::inline engine::digits {

Digits::Strategy Digits::roughly_best() const {
  return {roughly_best_info(
              msg("Picks one of the better boxes for the digit."),
              msg("Which digits are you unsure about? Does it matter how many spins are left?")),
          [this](const Turn& turn) {
            return well_above_average(turn.legal,
                                      [&](Move move) { return judge(turn.position, move).worth; });
          }};
}

// A loss is taken as a share of the worst that the turn allows, so that the same strengths suit a
// sum of any size.
std::vector<Digits::Degree> Digits::degrees() const {
  std::vector<Degree> degrees;
  for (const double strength : {4, 8, 16}) {
    degrees.push_back(
        {{roughly_best_id, msg("Picks the best box for the digit, or one nearly as good.")},
         [strength](const Choice& choice) {
           const auto [worst, best] = std::ranges::minmax(choice.turn.values, {}, &Value::worth);
           return choice.is_best
                      ? 0
                      : -strength * (best.worth - choice.value.worth) / (best.worth - worst.worth);
         }});
  }
  return degrees;
}

std::vector<Digits::Liking> Digits::likings() const {
  return {{{"first-box", msg("Fills the first empty box."), {1, 2}},
           [](const Choice& choice) { return choice.move == choice.turn.legal.front(); }}};
}

std::vector<Digits::Feature> Digits::features() const {
  return {{{"digit", "the digit to be placed"},
           [](const Choice& choice) { return choice.position().digit; }},
          {{"box", "the box, from 1 for a"},
           [](const Choice& choice) { return choice.move.box - 'a' + 1; }},
          {{"place_value", "1, 10 or 100, by the box's column",
            [](int value) {
              return value == 1    ? msg("fills a box in the units")
                     : value == 10 ? msg("fills a box in the tens")
                                   : msg("fills a box in the hundreds");
            }},
           [this](const Choice& choice) {
             constexpr int values[] = {1, 10, 100};
             return values[sum.column_of(choice.move.box)];
           }},
          {{"on_top", "1 for a box of the upper number, else 0",
            said_by_value(
                {msg("fills a box of the lower number"), msg("fills a box of the upper number")})},
           [this](const Choice& choice) { return sum.is_on_top(choice.move.box); }},
          {{"boxes_left", "the empty boxes, this one too"},
           [](const Choice& choice) { return choice.turn.legal.size(); }},
          {{"own_last_box", "the box of the pupil's last move, or 0"}, [](const Choice& choice) {
             const auto last = choice.turn.my_last_move();
             return last ? last->box - 'a' + 1 : 0;
           }}};
}

}  // namespace ludus::inline engine::digits
