#pragma once

// Checks the classifier on simulated pupils. docs/validation.md gives the figures.

#include <string>

#include "analysis/simulate/recovery.h"

namespace ludus::validation {

// Prints figures beside their targets, and remembers whether all were met.
class Scorecard {
 public:
  void at_least(const std::string& what, double share, double target) {
    judge(what, share, "at least", target, share >= target);
  }
  void at_most(const std::string& what, double share, double target) {
    judge(what, share, "at most", target, share <= target);
  }
  static void show(const std::string& what, double share);
  bool all_met() const { return all_met_; }

 private:
  void judge(const std::string& what, double share, const char* bound, double target, bool met);

  bool all_met_ = true;
};

// Against the game's default opponent, with starts alternating.
Step play_step(const std::string& game, int plays);

void validate_century(Trial trial, Scorecard& card);
void validate_untidy_century(const Trial& trial, Scorecard& card);
// These two take every game, unless one is named.
void validate_lessons(const Trial& trial, const std::string& only_game, Scorecard& card);
void validate_coach(const Trial& trial, const std::string& only_game, Scorecard& card);

}  // namespace ludus::validation
