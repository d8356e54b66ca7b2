#pragma once

// Simulated Century pupils, written from the rules alone. Nothing here comes from the engine or
// the classifier.

#include <cstdint>
#include <string>
#include <vector>

namespace ludus::testing {

struct CenturyChild {
  enum Habit {
    none,
    // The library has these.
    tens,
    round_numbers,
    copying,
    // It lacks these.
    fives,
    favourites,
    big_numbers,
    counting_up,
    habit_count
  };

  int rungs = 0;  // how many of 89, 78, 67 … 1 the child knows
  Habit habit = none;
  double slip = 0.1;
  bool slips_by_one = false;
  int learns_by_game = 1;   // one rung fewer for each game before this
  int bored_from_game = 0;  // zero for never

  int level() const { return rungs == 9 ? 4 : rungs > 1 ? 3 : rungs == 1 ? 2 : habit != none; }
  // With each of the five levels as likely as another.
  static CenturyChild draw(std::uint64_t seed);
};

struct CenturyGame {
  bool child_starts = true;
  std::vector<int> moves;  // both players'
  std::vector<int> think_ms;

  bool is_childs(std::size_t move) const { return (move % 2 == 0) == child_starts; }
};

// Starts alternate. The opponent plays well three times in ten, and otherwise at random.
std::vector<CenturyGame> play_century(const CenturyChild& child, int games, std::uint64_t seed);

// For `ludus import games`.
inline const std::string century_header = "pupil,step,game,starts,moves,think_ms\n";
std::string century_rows(const std::string& pupil, const std::vector<CenturyGame>& games,
                         const std::string& step = "play");

}  // namespace ludus::testing
