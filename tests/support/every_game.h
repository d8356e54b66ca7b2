#pragma once

// For a suite of tests that is run once for each game, with the game's id as its parameter.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "engine/games/catalogue.h"

namespace ludus::testing {

inline auto every_game() {
  std::vector<std::string> ids;
  for (const GameEntry& entry : catalogue()) ids.push_back(entry.info.id);
  return ::testing::ValuesIn(ids);
}

// A test's name cannot have a hyphen.
inline std::string named_by_game(const ::testing::TestParamInfo<std::string>& test) {
  std::string name = test.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace ludus::testing
