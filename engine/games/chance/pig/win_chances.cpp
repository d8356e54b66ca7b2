#include "engine/games/chance/pig/win_chances.h"

#include <algorithm>
#include <cmath>

namespace ludus::inline engine::pig {

WinChances::WinChances(int target, std::vector<Throw> throws)
    : target_(target), throws_(std::move(throws)) {
  for (const Throw& thrown : throws_) bust_probability_ -= thrown.probability;
  solve();
}

double WinChances::if_rolling(int mine, int theirs, int turn_points) const {
  return roll_line(mine, theirs, turn_points, 1 - at_turn_start(theirs, mine)).chance;
}

double WinChances::if_holding(int mine, int theirs, int turn_points) const {
  return turn_points >= mine ? 1 : 1 - at_turn_start(theirs, mine - turn_points);
}

// Works back through one turn, from the points at which holding wins.
WinChances::Line WinChances::roll_line(int mine, int theirs, int turn_points,
                                       double after_bust) const {
  thread_local std::vector<Line> best;
  best.resize(std::max<std::size_t>(best.size(), mine));
  Line rolling{};
  for (int points = std::max(mine - 1, turn_points); points >= turn_points; --points) {
    rolling = {bust_probability_ * after_bust, bust_probability_};
    for (const Throw& thrown : throws_) {
      const Line next = points + thrown.points >= mine ? Line{1, 0} : best[points + thrown.points];
      rolling.chance += thrown.probability * next.chance;
      rolling.slope += thrown.probability * next.slope;
    }
    if (points == turn_points) break;
    const double holding = if_holding(mine, theirs, points);
    best[points] = holding > rolling.chance ? Line{holding, 0} : rolling;
  }
  return rolling;
}

// Banking only lowers what is needed, so pairs can be solved in order of their sum.
void WinChances::solve() {
  table_.assign(static_cast<std::size_t>(target_ + 1) * (target_ + 1), 0.5);
  for (int sum = 2; sum <= 2 * target_; ++sum) {
    for (int mine = std::max(1, sum - target_); mine <= sum / 2; ++mine)
      solve_pair(mine, sum - mine);
  }
}

// A bust hands the same scores to the other player, so the two chances depend on each other. Both
// are piecewise linear, and Newton's method finds where they meet in a few steps.
void WinChances::solve_pair(int mine, int theirs) {
  double their_chance = at_turn_start(std::max(1, theirs - 1), mine);
  for (int step = 0; step < 100; ++step) {
    const Line my_turn = roll_line(mine, theirs, 0, 1 - their_chance);
    const Line their_turn = roll_line(theirs, mine, 0, 1 - my_turn.chance);
    table_[place_of(mine, theirs)] = my_turn.chance;
    table_[place_of(theirs, mine)] = their_turn.chance;
    const double gap = their_turn.chance - their_chance;
    if (std::abs(gap) < 1e-14) return;
    their_chance += gap / (1 - my_turn.slope * their_turn.slope);
  }
}

}  // namespace ludus::inline engine::pig
