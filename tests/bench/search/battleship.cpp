// How real players' shots are graded, and their games in the form that `ludus import games` reads.

#include "tests/support/battleship.h"

#include <fmt/core.h>

#include <fstream>
#include <map>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "tests/bench/search/bench.h"

namespace ludus::bench {

void study_battleship_players() {
  if (!std::filesystem::exists(testing::battleship_file()))
    fail("{} is missing.", testing::battleship_file().string());
  const auto fleet = open_game("fleet", testing::battleship_options);
  std::ofstream table("battleship-games.csv");
  table << "pupil,step,game,options,moves\n";
  std::map<std::string, double> counts;
  for (const testing::BattleshipGame& game : testing::battleship_games()) {
    table << fmt::format("{},play,fleet,{},{} {}\n", game.player, testing::battleship_options,
                         game.fleet, join(game.shots, " "));
    const auto play = fleet->start();
    play->apply(game.fleet);
    for (const std::string& shot : game.shots) {
      const Grading grading = play->grade(shot);
      ++counts["shots"];
      ++counts[std::string(grade_name(grading.grade))];
      counts["exact"] += grading.exact;
      counts["ruled out"] += grading.value.contradicts_clues;
      counts["best by chance"] += grading.grade == Grade::neutral ? 0 : grading.random_accuracy;
      play->apply(shot);
    }
  }
  for (const auto& [what, count] : counts) fmt::print("{:<22}{:>8.0f}\n", what, count);
  fmt::print("Wrote battleship-games.csv, for `ludus import games` and then `ludus fit`.\n");
}

}  // namespace ludus::bench
