// Counts and results that are published, or were computed by other programs.

#include <gmock/gmock.h>

#include <map>

#include "engine/games/board/cube_noughts/cube.h"
#include "engine/games/board/l_game/l_game.h"
#include "engine/games/board/morris/morris.h"
#include "engine/games/board/wari/wari.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;

double exact_worth(const std::string& game, const std::string& options = "",
                   const std::string& moves = "") {
  const Value value = play_after(game, options, moves)->solve().value;
  EXPECT_EQ(value.certainty, Certainty::exact) << game << " " << options;
  return value.worth;
}

template <class G>
void count_sequences(const G& game, const typename G::Position& position, std::span<int> counts) {
  if (game.over(position)) return;
  std::vector<typename G::Move> moves;
  game.list_moves(position, moves);
  counts[0] += static_cast<int>(moves.size());
  if (counts.size() == 1) return;
  for (const auto& move : moves)
    count_sequences(game, game.play(position, move), counts.subspan(1));
}

template <class G>
std::vector<int> sequences_by_depth(const G& game, int depth) {
  std::vector<int> counts(depth);
  count_sequences(game, game.start(), counts);
  return counts;
}

TEST(Morris, HasTheKnownNumbersOfOpenings) {
  EXPECT_THAT(sequences_by_depth(morris::Morris(options_for("morris")), 5),
              ElementsAre(24, 552, 12144, 255024, 5140800));
}

TEST(Morris, ThreeMenIsWonByTakingTheCentreOnlyWithDiagonals) {
  EXPECT_EQ(exact_worth("morris", "men=3", "b2"), -1);
  EXPECT_EQ(exact_worth("morris", "men=3 diagonals=false"), 0);
}

TEST(Wari, HasTheKnownNumbersOfOpenings) {
  EXPECT_THAT(sequences_by_depth(wari::Wari(options_for("wari", "rules=abapa")), 9),
              ElementsAre(6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872));
}

std::vector<l_game::Position> every_l_position() {
  std::vector<l_game::Cells> ells;
  for (const auto& stencil : board::stencils_of(*board::parse_cells("a1a2a3b3"))) {
    for (const int corner : board::Each{stencil.corners(l_game::whole_board)})
      ells.push_back(static_cast<l_game::Cells>(stencil.at(corner)));
  }
  std::vector<l_game::Position> positions;
  for (const l_game::Cells mine : ells) {
    for (const l_game::Cells theirs : ells) {
      const l_game::Cells free = (mine & theirs) != 0 ? 0 : l_game::whole_board ^ mine ^ theirs;
      for (const int one : board::Each{free}) {
        for (const int other : board::Each{free & ((1U << one) - 1)})
          positions.push_back({{mine, theirs}, 1U << one | 1U << other});
      }
    }
  }
  return positions;
}

// No position is symmetrical, so each has eight forms.
TEST(LGame, HasTheKnownNumbersOfWinsLossesAndDraws) {
  const l_game::LGame game(options_for("l-game"));
  const std::vector<l_game::Position> positions = every_l_position();
  std::map<double, int> by_worth;
  int stuck = 0;
  for (const l_game::Position& position : positions) {
    std::vector<l_game::Move> moves;
    game.list_moves(position, moves);
    double best = -1;
    for (const Value& value : game.judge_all({position, {}, 1}, moves, Effort::grading))
      best = std::max(best, value.worth);
    ++by_worth[best];
    stuck += game.over(position) ? 1 : 0;
  }
  EXPECT_EQ(positions.size(), 18'368U);
  EXPECT_EQ(by_worth, (std::map<double, int>{{-1, 8 * 29}, {0, 8 * 1261}, {1, 8 * 1006}}));
  EXPECT_EQ(stuck, 8 * 15);
  EXPECT_EQ(exact_worth("l-game"), 0);
}

TEST(DotsAndBoxes, HasTheKnownMargins) {
  EXPECT_EQ(exact_worth("dots-and-boxes", "rows=2 cols=2"), 2);
  EXPECT_EQ(exact_worth("dots-and-boxes", "rows=2 cols=3"), -2);
  EXPECT_EQ(exact_worth("dots-and-boxes", "rows=3 cols=3"), -3);
}

// Cram's published results: the second player also wins 3 by 3 and 5 by 5.
TEST(Dominoes, TheSecondPlayerWinsEvenBoards) {
  for (const char* size : {"rows=4 cols=4", "rows=2 cols=6", "rows=6 cols=6", "rows=8 cols=8",
                           "rows=3 cols=3", "rows=5 cols=5"})
    EXPECT_EQ(exact_worth("dominoes", size), -1) << size;
  EXPECT_EQ(exact_worth("dominoes", "rows=4 cols=5"), 1);
}

TEST(Plates, TheMiddleWinsAnEvenTable) {
  EXPECT_EQ(exact_worth("plates", "rows=6 cols=6", "c3d3c4d4"), -1);
}

TEST(FoxAndGeese, TheGeeseWinWhereverTheFoxStarts) {
  EXPECT_EQ(exact_worth("fox-and-geese"), -1);
  EXPECT_EQ(exact_worth("fox-and-geese", "fox=a8"), -1);
}

TEST(Hex, FourByFourIsWonOnTheShortDiagonal) {
  EXPECT_EQ(best_moves(*play_after("hex", "size=4")), MoveTexts({"d1", "c2", "b3", "a4"}));
  EXPECT_EQ(exact_worth("hex", "size=4 swap=true"), -1);
}

TEST(Hex, FiveByFiveIsWonInTheCentreAndLostInTheSharpCorner) {
  EXPECT_EQ(exact_worth("hex", "size=5"), 1);
  EXPECT_EQ(exact_worth("hex", "size=5", "c3"), -1);
  EXPECT_EQ(exact_worth("hex", "size=5", "a1"), 1);
}

TEST(CubeNoughts, HasSeventySixLines) {
  const auto& lines = cube_noughts::lines();
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 76U);
  for (const auto line : lines) EXPECT_EQ(cube_noughts::full_lines(line), line);
}

TEST(Sprouts, TheFirstPlayerWinsWithThreeToFiveDotsOnly) {
  for (int dots = 1; dots <= 6; ++dots)
    EXPECT_EQ(exact_worth("sprouts", "dots=" + std::to_string(dots)), dots % 6 < 3 ? -1 : 1);
}

}  // namespace
}  // namespace ludus::testing
