#pragma once

#include <cstddef>
#include <vector>

namespace ludus::inline engine::pig {

// A throw that does not bust.
struct Throw {
  int points;
  double probability;
};

// Solves two-player Pig. Each player is known by the points still needed, which are at least 1.
class WinChances {
 public:
  WinChances(int target, std::vector<Throw> throws);

  // For the player whose turn it is, about to roll with `turn_points` at stake.
  double if_rolling(int mine, int theirs, int turn_points) const;
  double if_holding(int mine, int theirs, int turn_points) const;
  std::size_t bytes() const { return table_.size() * sizeof(double); }

 private:
  // A chance, and how fast it changes with the chance of winning after a bust.
  struct Line {
    double chance;
    double slope;
  };

  void solve();
  void solve_pair(int mine, int theirs);
  Line roll_line(int mine, int theirs, int turn_points, double after_bust) const;
  int place_of(int mine, int theirs) const { return mine * (target_ + 1) + theirs; }
  double at_turn_start(int mine, int theirs) const { return table_[place_of(mine, theirs)]; }

  int target_;
  std::vector<Throw> throws_;
  double bust_probability_ = 1;
  std::vector<double> table_;
};

}  // namespace ludus::inline engine::pig
