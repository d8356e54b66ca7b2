// With limited copies there is no formula. The numbers used so far tell the total and whose turn it
// is, so a byte for each way of using them holds the whole game.

#include <algorithm>

#include "engine/games/take_away/century/century.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::century {
namespace {

// Whoever moves last wins, or in misère loses.
bool mover_wins(const Century& game, int plies) { return (plies % 2 == 1) != game.misere; }

// The plies left with best play. An index has a digit for the uses of each number, so a move raises
// it, and one pass downwards finds its results ready.
std::vector<std::uint8_t> plies_by_uses(const Century& game) {
  const int numbers = game.max - game.min + 1;
  std::vector<int> place_values = {1};
  for (int i = 0; i < numbers; ++i) place_values.push_back(place_values[i] * (game.copies + 1));
  // A winner hurries and a loser delays.
  std::array<int, 256> merits = {};
  for (int plies = 1; plies < 256; ++plies)
    merits[plies - 1] = mover_wins(game, plies) ? 512 - plies : plies;

  std::vector<std::uint8_t> table(place_values.back());
  std::vector<int> uses(numbers, game.copies);
  int total = game.copies * (game.min + game.max) * numbers / 2;
  for (int index = place_values.back() - 1;; --index) {
    int best = 0;
    for (int i = 0; i < numbers && total + game.min + i <= game.target; ++i) {
      if (uses[i] < game.copies) best = std::max(best, merits[table[index + place_values[i]]]);
    }
    table[index] = static_cast<std::uint8_t>(best > 256 ? 512 - best : best);
    if (index == 0) return table;
    int digit = 0;
    for (; uses[digit] == 0; ++digit) {
      uses[digit] = game.copies;
      total += game.copies * (game.min + digit);
    }
    --uses[digit];
    total -= game.min + digit;
  }
}

}  // namespace

Value Century::value_with_copies(const Position& after) const {
  const auto table = remembered(table_key_, [this] { return plies_by_uses(*this); });
  int index = 0;
  for (int number = max; number >= min; --number)
    index = index * (copies + 1) + copies - copies_left(after, number);
  const int plies = 1 + (*table)[index];
  return {mover_wins(*this, plies) ? 1.0 : -1.0, plies};
}

}  // namespace ludus::inline engine::century
