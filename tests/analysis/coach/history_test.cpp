#include "analysis/coach/history.h"

#include <gtest/gtest.h>

#include <set>

#include "analysis/coach/samples.h"
#include "engine/games/catalogue.h"

namespace ludus::testing {
namespace {

TEST(ProbeHistory, OfASearchIsShortAndNeverGoesAgainstItsOwnClues) {
  for (const GameEntry& entry : catalogue()) {
    if (entry.info.family != "search" && entry.info.family != "experiment") continue;
    SCOPED_TRACE(entry.info.id);
    Random random(1);
    const auto sample =
        draw_samples({entry.info.id}, Library(*open_game(entry.info.id)), SampleUse::probes, random)
            .front();
    ASSERT_FALSE(sample->places.empty());
    const ProbePosition probe =
        sample->before(std::ranges::max(sample->places, {}, &SamplePlay::Place::ply));
    const auto play = open_game(entry.info.id, probe.options)->start();
    int clues = 0;
    for (const std::string& move : probe.moves) {
      if (play->to_move() != chance_player) {
        ++clues;
        EXPECT_FALSE(play->grade(move).value.already_answered) << move;
      }
      play->apply(move);
    }
    EXPECT_LE(clues, 8 * play->game().players());
  }
}

TEST(ProbeHistory, OfHigherOrLowerKeepsWithinWhatIsLeft) {
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const auto moves = plausible_history(*open_game("higher-or-lower"), false, random);
    const int secret = std::stoi(moves.at(0).substr(1));
    int low = -1;
    int high = 1'000'000;
    for (std::size_t ply = 1; ply < moves.size(); ++ply) {
      const int guess = std::stoi(moves[ply].substr(1));
      EXPECT_TRUE(low < guess && guess < high) << guess;
      (guess < secret ? low : high) = guess;
    }
  }
}

TEST(ProbeHistory, OfCenturyNeverPassesUpAWinAtOnce) {
  for (int seed = 0; seed < 50; ++seed) {
    Random random(seed);
    int total = 0;
    for (const std::string& move : plausible_history(*open_game("century"), false, random)) {
      EXPECT_TRUE(total < 90 || total + std::stoi(move) == 100) << total;
      total += std::stoi(move);
    }
  }
}

// Three discs need seven moves.
TEST(ProbeHistory, OfAPuzzleIsAtMostTwiceItsSolution) {
  Random random(1);
  EXPECT_LE(plausible_history(*open_game("hanoi", "discs=3"), false, random).size(), 14U);
}

}  // namespace
}  // namespace ludus::testing
