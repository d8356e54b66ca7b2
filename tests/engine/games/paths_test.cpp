// The path games: their theory at full size, and strategies in positions worked by hand.

#include <gmock/gmock.h>

#include "engine/core/cell.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "tests/support/errors.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;

MoveTexts legal_after(const std::string& game, const std::string& moves) {
  const auto legal = play_after(game, "", moves)->moves();
  return {legal.begin(), legal.end()};
}

bool first_player_wins(const std::string& game, const std::string& options) {
  return play_after(game, options)->solve().value.worth > 0;
}

MoveTexts stars(const std::string& game, const std::string& options) {
  const Scene picture = open_game(game, options)->theory_picture().value();
  MoveTexts starred;
  for (const Shape& shape : picture.shapes) {
    if (shape.id.starts_with("star-")) starred.insert(shape.id.substr(5));
  }
  return starred;
}

TEST(CartesianDash, TheFirstPlayerWinsJustWhenBothSidesAreOdd) {
  for (const int rows : {1, 2, 7, 25, 26}) {
    for (const int columns : {1, 4, 25, 26}) {
      const std::string size = fmt::format("rows={} cols={}", rows, columns);
      EXPECT_EQ(first_player_wins("cartesian-dash", size), rows % 2 == 1 && columns % 2 == 1)
          << size;
    }
  }
}

TEST(CartesianDash, ThePictureStarsThePowerSquares) {
  EXPECT_EQ(stars("cartesian-dash", "rows=3 cols=4"), (MoveTexts{"b1", "d1", "b3", "d3"}));
  EXPECT_EQ(stars("cartesian-dash", "rows=3 cols=4 misere=true"),
            (MoveTexts{"b1", "d2", "a3", "c3"}));
}

TEST(CartesianDash, HabitsGoDiagonallyOrCopyUntilTheyCanFinish) {
  EXPECT_EQ(chosen_by("diagonal", "cartesian-dash", "", "a1 b1"), MoveTexts{"c2"});
  EXPECT_EQ(chosen_by("copy", "cartesian-dash", "", "a1 b1"), MoveTexts{"c1"});
  EXPECT_EQ(chosen_by("copy", "cartesian-dash", "", "a1 b1 b2"), MoveTexts{"b3"});
  EXPECT_EQ(chosen_by("copy", "cartesian-dash", "", "a1"), MoveTexts{});
  EXPECT_EQ(chosen_by("copy", "cartesian-dash", "rows=3 cols=3", "a1 b1 b2"), MoveTexts{"c3"});
}

TEST(CartesianDash, TheClassifierKnowsAMoveByItsDirection) {
  const auto id_of = [](const char* moves, const char* move) {
    return play_after("cartesian-dash", "", moves)->evidence(move).move_id;
  };
  EXPECT_EQ(id_of("a1", "b1"), id_of("a1 b2", "c2"));
  EXPECT_NE(id_of("a1", "b1"), id_of("a1", "a2"));
}

TEST(Pyramid, TheFirstPlayerWinsWhenTheRowsAreOdd) {
  for (int rows = 1; rows <= 26; ++rows) {
    EXPECT_EQ(first_player_wins("pyramid", fmt::format("rows={}", rows)), rows % 2 == 1) << rows;
  }
  EXPECT_EQ(stars("pyramid", "rows=4"), (MoveTexts{"a1", "a3", "c3"}));
}

TEST(Pyramid, AMoveGoesToATouchingUnmarkedBrickAndNeverDown) {
  EXPECT_EQ(legal_after("pyramid", "c5"), (MoveTexts{"b5", "d5", "b4", "c4"}));
  EXPECT_EQ(legal_after("pyramid", "b5 a5"), MoveTexts{"a4"});
  EXPECT_EQ(legal_after("pyramid", "e5 d4"), (MoveTexts{"c4", "c3"}));
  EXPECT_EQ(chosen_by("always-climb", "pyramid", "", "c5"), (MoveTexts{"b4", "c4"}));
}

TEST(Marker, NeverGoesStraightBackAndLeavesByHome) {
  EXPECT_EQ(legal_after("marker", "c1 d1"), (MoveTexts{"e1", "d2"}));
  EXPECT_EQ(legal_after("marker", "c1 d1 d2"), (MoveTexts{"c2", "e2", "d3"}));
  EXPECT_EQ(play_after("marker", "", "a1 a2 a3 a4 home")->outcome().winner, 1);
  EXPECT_EQ(play_after("marker", "misere=true", "a1 a2 a3 a4 home")->outcome().winner, 2);
}

TEST(Marker, TheSafeSquaresLieLikeOneColourOfAChessboard) {
  EXPECT_EQ(stars("marker", ""),
            (MoveTexts{"a1", "c1", "e1", "b2", "d2", "a3", "c3", "e3", "home"}));
  EXPECT_EQ(stars("marker", "rows=26 cols=26"), MoveTexts{"home"});
}

TEST(Marker, HabitsGoDownOrKeepOutOfTheLastRow) {
  EXPECT_EQ(chosen_by("always-down", "marker", "", "c1 c2 c3"), MoveTexts{"c4"});
  EXPECT_EQ(chosen_by("avoid-last-row", "marker", "", "c1 c2 c3"), (MoveTexts{"b3", "d3"}));
  EXPECT_EQ(chosen_by("avoid-last-row", "marker", "", "c1"), MoveTexts{});
  EXPECT_EQ(chosen_by("avoid-last-row", "marker", "", "c1 c2 c3 c4"), MoveTexts{"home"});
}

TEST(Tree, ThePresetsAreNim) {
  EXPECT_EQ(best_moves(*play_after("tree", "preset=nim-2-1")), MoveTexts{"a2"});
  EXPECT_EQ(play_after("tree", "preset=nim-2-1", "a2")->narration(0),
            "went down the left branch, to 1-1.");
  EXPECT_FALSE(first_player_wins("tree", "preset=nim-2-2"));
}

TEST(Tree, TheShortestBranchCanLose) {
  const std::string tree = "tree=((*),((*)))";
  EXPECT_EQ(chosen_by("shortest-branch", "tree", tree, ""), MoveTexts{"a2"});
  EXPECT_EQ(chosen_by("optimal", "tree", tree, ""), MoveTexts{"b2"});
  EXPECT_EQ(chosen_by("optimal", "tree", tree + " misere=true", ""), MoveTexts{"a2"});
}

TEST(Tree, AMoveIsToldByWhereItsBranchLies) {
  const auto play = play_after("tree", "tree=(*,(*,(x)),*)", "b2 b3 a4");
  EXPECT_EQ(play->narration(0), "went down the middle branch.");
  EXPECT_EQ(play->narration(1), "went down the right branch.");
  EXPECT_EQ(play->narration(2), "went down the only branch, to x.");
}

TEST(Tree, BadTreesAreRefused) {
  EXPECT_THAT(refusal("tree", "tree=*"), HasSubstr("no branch"));
  EXPECT_THAT(refusal("tree", "tree="), HasSubstr("character 1"));
  EXPECT_THAT(refusal("tree", "tree=(*,*"), HasSubstr("character 5 should be a comma"));
  EXPECT_THAT(refusal("tree", "tree=(*))"), HasSubstr("character 4"));
  EXPECT_THAT(refusal("tree", "tree=(sycamore)"), HasSubstr("1 to 5 characters"));
  EXPECT_THAT(refusal("tree", "tree=" + std::string(100'000, '(')), HasSubstr("2 to 10 rows"));
  EXPECT_THAT(refusal("tree", "tree=(" + join(std::vector<std::string>(27, "*"), ",") + ")"),
              HasSubstr("1 to 26 leaves"));
}

std::string lattice(int columns, int rows) {
  std::vector<std::string> chains(columns + rows);
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) {
      chains[column] += cell_name(column, row);
      chains[columns + row] += cell_name(column, row);
    }
  }
  return "edges=" + join(chains, ",");
}

// Dominoes cover an even board, and an odd one less any square of the corners' colour.
TEST(GraphPath, ALargeLatticeIsWonByPairing) {
  EXPECT_FALSE(first_player_wins("graph-path", lattice(8, 8)));
  MoveTexts corner_colour;
  for (int cell = 0; cell < 63; cell += 2) corner_colour.insert(cell_name(cell % 9, cell / 9));
  EXPECT_EQ(best_moves(*play_after("graph-path", lattice(9, 7))), corner_colour);
  EXPECT_EQ(stars("graph-path", lattice(9, 7)), corner_colour);
}

TEST(GraphPath, StrategiesCountOnlyUnvisitedNeighbours) {
  const std::string square = "preset=square";
  EXPECT_EQ(chosen_by("fewest-neighbours", "graph-path", square, ""),
            (MoveTexts{"a1", "c1", "a3", "c3"}));
  EXPECT_EQ(chosen_by("fewest-neighbours", "graph-path", square, "a1 b1"), MoveTexts{"c1"});
}

TEST(GraphPath, LookingAheadSeesAWinOnlyWithinReach) {
  const std::string five = "edges=a1b1c1d1e1";
  EXPECT_EQ(chosen_by("last-1", "graph-path", five, ""), MoveTexts{"c1"});
  EXPECT_EQ(chosen_by("last-2", "graph-path", five, ""), (MoveTexts{"a1", "c1", "e1"}));
}

TEST(GraphPath, BadMapsAreRefused) {
  EXPECT_THAT(refusal("graph-path", "edges="), HasSubstr("from a1 to p8"));
  EXPECT_THAT(refusal("graph-path", "edges=a1b9"), HasSubstr("from a1 to p8"));
  EXPECT_THAT(refusal("graph-path", "edges=a1a1"), HasSubstr("to itself"));
  EXPECT_THAT(refusal("graph-path", "edges=a1c3,b2"), HasSubstr("runs over the island b2"));
  EXPECT_THAT(refusal("graph-path", "edges=a2a1b2,c2a1d2,e2a1f2,g2a1h2,i2a1"), HasSubstr("0 to 8"));
  EXPECT_THAT(refusal("graph-path", lattice(9, 8)), HasSubstr("1 to 64"));
  EXPECT_THAT(refusal("graph-path", lattice(6, 3) + " misere=true"), HasSubstr("1 to 16"));
}

}  // namespace
}  // namespace ludus::testing
