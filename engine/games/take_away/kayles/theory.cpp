// Who wins Kayles, and the parts of that which pupils find.

#include <algorithm>
#include <bit>

#include "engine/games/take_away/heaps.h"
#include "engine/games/take_away/kayles/kayles.h"
#include "engine/games/take_away/theory_grid.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::kayles {
namespace {

// Guy showed that the values repeat from here on.
constexpr int period_start = 72;
constexpr int period = 12;

constexpr auto first_grundy_values = [] {
  std::array<int, period_start + period> values = {};
  for (int length = 1; length < std::ssize(values); ++length) {
    unsigned reachable = 0;
    for (int left = 0; left < length; ++left) {
      for (const int right : {length - left - 1, length - left - 2}) {
        if (right >= 0) reachable |= 1U << (values[left] ^ values[right]);
      }
    }
    values[length] = std::countr_one(reachable);
  }
  return values;
}();

// Sibert and Conway (1992): misère play has the same winner as normal play, except in these
// families. Each is made only of groups of the lengths named.
bool misere_changes_winner(const Groups& groups) {
  using Lengths = std::initializer_list<int>;
  const auto count = [&](Lengths lengths) {
    return std::ranges::count_if(groups,
                                 [&](int group) { return std::ranges::count(lengths, group) > 0; });
  };
  const auto only = [&](Lengths lengths) { return count(lengths) == std::ssize(groups); };
  const auto odd = [&](Lengths lengths) { return count(lengths) % 2 == 1; };

  if (only({1, 4, 5})) return !odd({5}) || odd({1, 4});
  if (only({1, 4, 9, 12, 17, 20}) && !odd({9, 12, 17})) return true;
  if (only({1, 4, 9})) return !odd({1, 4});
  if (only({1, 4, 12})) return count({12}) == 1 && !odd({1, 4});
  if (count({25}) != 1 || !odd({1, 4, 20})) return false;
  return only({1, 4, 9, 25}) || (only({1, 4, 9, 12, 17, 20, 25}) && !odd({9, 12, 17}));
}

bool is_single(Throw move) { return move.low == move.high; }

}  // namespace

int grundy_value(int length) {
  return first_grundy_values[length < period_start ? length : period_start + length % period];
}

bool is_safe(const Groups& groups, bool misere) {
  int sum = 0;
  for (const int length : groups) sum ^= grundy_value(length);
  return (sum == 0) != (misere && misere_changes_winner(groups));
}

Scene Kayles::theory_picture() const {
  return theory_grid({msg("First group"), 0, 20}, {msg("Second group"), 0, 15},
                     msg("Leave just two groups that make a marked pair, and you can force a win."),
                     [this](int first, int second) {
                       Groups pair = {first, second};
                       std::erase(pair, 0);
                       return GridCell{is_safe(pair, misere)};
                     });
}

std::vector<Kayles::Strategy> Kayles::strategies() const {
  // Each of these strategies is known by the groups before and after a throw.
  const auto changes = [this](bool (*wanted)(const Groups& before, const Groups& after)) {
    return finish_or([this, wanted](const Turn& turn) {
      const Groups before = groups(turn.position);
      return turn.moves_where(
          [&](Throw move) { return wanted(before, groups(play(turn.position, move))); });
    });
  };
  return {
      {{"from-an-end", Level::habit, msg("Works in from the end of a group."),
        msg("What changes if you make a gap? Try it with five skittles."), false, "",
        msg("splits a group in two")},
       changes([](const Groups& before, const Groups& after) {
         return after.size() <= before.size();
       })},
      {{"open-with-two", Level::habit, msg("Starts by knocking down two."),
        msg("Does it matter which two? What would you like to leave?"), true},
       finish_or([](const Turn& turn) {
         return turn.moves_where(
             [&](Throw move) { return !turn.my_last_move() && !is_single(move); });
       })},
      {{"split-middle", Level::habit, msg("Splits the longest group into two equal halves."),
        msg("You have made two equal groups, and I play in one. What could you do next?"), true},
       changes([](const Groups& before, const Groups& after) {
         const int half = (before.back() - 1) / 2;
         Groups split(before.begin(), before.end() - 1);
         split.insert(std::ranges::lower_bound(split, half), 2, half);
         return after == split;
       })},
      {{"leave-twins", Level::sees_ending, msg("Leaves two groups of 1, or two groups of 2."),
        msg("Why do those win? Would 3 and 3?"), true,
        msg("the plan of leaving two small groups alike")},
       changes([](const Groups&, const Groups& after) {
         return after == Groups{1, 1} || after == Groups{2, 2};
       })},
      {{"mirror", Level::part_of_pattern, msg("Leaves groups that match in pairs."),
        msg("What if the groups cannot be made to match? Would you like to leave 1 and 4?"), false,
        msg("the plan of making the groups match in pairs")},
       changes([](const Groups&, const Groups& after) { return pair_off(after); })}};
}

}  // namespace ludus::inline engine::kayles
