#pragma once

#include <array>
#include <vector>

#include "engine/fractions/bank/draft.h"

namespace ludus::inline engine::fractions {

// Chooses the options for a series of questions. It offers as many misconceptions as it can while
// no blind rule, such as "take the smallest", does much better or worse than chance.
class OptionBalancer {
 public:
  // Fills in the options, shuffled, and the key.
  void choose(const Draft& draft, Random& random, BankQuestion& question);

  static constexpr std::size_t rule_count = 15;

 private:
  // How far each rule has run ahead of its allowance, and how far behind.
  std::array<int, rule_count> ahead_ = {};
  std::array<int, rule_count> behind_ = {};
  // The answer takes each place once before it takes any again.
  std::vector<std::size_t> places_left_;
};

}  // namespace ludus::inline engine::fractions
