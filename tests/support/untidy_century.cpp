#include "tests/support/untidy_century.h"

#include <algorithm>
#include <array>
#include <random>

namespace ludus::testing {
namespace {

// The standard fixes this generator's numbers, but not its distributions'.
struct Dice {
  std::mt19937_64 bits;
  int from(int low, int high) { return low + static_cast<int>(bits() % (high - low + 1)); }
  bool chance(double share) { return from(0, 9999) < share * 10'000; }
};

// The number that reaches one of the last rungs, or 100 itself; else zero.
int step_to_rung(int total, int rungs) {
  for (int rung = 100; rung >= 100 - 11 * rungs; rung -= 11) {
    if (rung > total && rung - total <= 10) return rung - total;
  }
  return 0;
}

struct Seen {
  int total = 0;
  int own_last = 0;
  int their_last = 0;
};

int by_habit(CenturyChild::Habit habit, const std::array<int, 3>& liked, Seen seen, Dice& dice) {
  using enum CenturyChild::Habit;
  const int any = dice.from(1, 10);
  // Even a habit is not kept every time.
  if (habit == none || dice.chance(0.1)) return any;
  switch (habit) {
    case tens: return 10;
    case round_numbers: return 10 - seen.total % 10;
    case copying: return seen.their_last == 0 ? any : seen.their_last;
    case fives: return 5;
    case favourites: return liked[dice.from(0, 2)];
    case big_numbers: return dice.from(7, 10);
    default: return seen.own_last % 10 + 1;
  }
}

}  // namespace

CenturyChild CenturyChild::draw(std::uint64_t seed) {
  Dice dice{std::mt19937_64(seed)};
  const int level = dice.from(0, 4);
  CenturyChild child{level == 4 ? 9 : level == 3 ? dice.from(2, 3) : level == 2};
  if (level > 0) child.habit = static_cast<Habit>(dice.from(level == 1 ? 1 : 0, habit_count - 1));
  child.slip = dice.from(2, 15) / 100.0;
  child.slips_by_one = dice.chance(0.5);
  if (level > 1 && dice.chance(0.2)) child.learns_by_game = dice.from(2, 3);
  if (dice.chance(0.1)) child.bored_from_game = dice.from(5, 6);
  return child;
}

std::vector<CenturyGame> play_century(const CenturyChild& child, int games, std::uint64_t seed) {
  Dice dice{std::mt19937_64(~seed)};
  const std::array<int, 3> favourites = {dice.from(1, 3), dice.from(4, 7), dice.from(8, 10)};
  std::vector<CenturyGame> played;
  for (int number = 1; number <= games; ++number) {
    CenturyGame& game = played.emplace_back(CenturyGame{number % 2 == 1});
    const int behind = std::max(0, child.learns_by_game - number);
    const int rungs = behind == 0 ? child.rungs : std::max(0, std::min(child.rungs, 3) - behind);
    const bool is_bored = child.bored_from_game > 0 && number >= child.bored_from_game;
    for (Seen seen; seen.total < 100; seen.total += game.moves.back()) {
      const int most = std::min(10, 100 - seen.total);
      const bool is_childs = game.is_childs(game.moves.size());
      int move = dice.from(1, most);
      if (!is_childs && dice.chance(0.3) && step_to_rung(seen.total, 9) > 0)
        move = step_to_rung(seen.total, 9);
      if (is_childs && !is_bored) {
        int meant = step_to_rung(seen.total, rungs);
        if (meant == 0) meant = by_habit(child.habit, favourites, seen, dice);
        if (!dice.chance(child.slip)) {
          move = meant;
        } else if (child.slips_by_one) {
          move = std::clamp(meant + (dice.chance(0.5) ? 1 : -1), 1, most);
        }
      }
      (is_childs ? seen.own_last : seen.their_last) = move;
      game.moves.push_back(move);
      game.think_ms.push_back(is_childs && is_bored ? dice.from(200, 700) : dice.from(900, 6000));
    }
  }
  return played;
}

std::string century_rows(const std::string& pupil, const std::vector<CenturyGame>& games,
                         const std::string& step) {
  const auto spaced = [](const std::vector<int>& numbers) {
    std::string text;
    for (const int number : numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
    return text;
  };
  std::string rows;
  for (const CenturyGame& game : games) {
    rows += pupil + "," + step + ",century," + (game.child_starts ? "pupil," : "opponent,") +
            spaced(game.moves) + "," + spaced(game.think_ms) + "\n";
  }
  return rows;
}

}  // namespace ludus::testing
