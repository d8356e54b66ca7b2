#pragma once

// The fixture of the tests that every game in the catalogue must pass.

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "engine/games/catalogue.h"

namespace ludus::testing {

class GameContract : public ::testing::TestWithParam<std::string> {
 protected:
  const GameInfo& info() const { return find_game(GetParam()).info; }

  void for_each_form(const std::function<void(const Game&)>& check) const {
    std::vector<std::string> forms = info().small_options;
    forms.emplace_back("");
    for (const Preset& preset : info().presets) forms.push_back("preset=" + preset.id);
    for (const std::string& options : forms) {
      SCOPED_TRACE(options);
      check(*open_game(GetParam(), options));
    }
  }

  // Visits positions of seeded plays, finished ones too. Some moves are good, so that plays end.
  void for_each_position(const std::function<void(const Play&, Random&)>& check) const {
    for_each_form([&](const Game& game) {
      for (int seed = info().is_slow_to_judge ? 3 : 0; seed < 4 && !HasFailure(); ++seed) {
        Random random(seed);
        std::string moves;
        for (const auto play = game.start(); !HasFailure();) {
          SCOPED_TRACE("after: " + moves);
          if (play->ply_count() < 24 || play->over()) check(*play, random);
          if (play->over()) break;
          const bool well = play->to_move() != chance_player && random.chance(seed == 0 ? 1 : 0.4);
          const std::string move = well ? play->perfect_move(random) : play->random_move(random);
          play->apply(move);
          moves += move + " ";
        }
      }
    });
  }
};

inline bool awaits_player(const Play& play) {
  return !play.over() && play.to_move() != chance_player;
}

}  // namespace ludus::testing
