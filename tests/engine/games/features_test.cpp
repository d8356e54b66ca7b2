// Features and degrees of single moves, worked out by hand.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

double cell_of(const Play& play, const MoveTable& table, std::size_t column,
               const std::string& move) {
  const auto row = std::ranges::find(table.ids, play.evidence(move).move_id) - table.ids.begin();
  return table.cells.at(column * table.ids.size() + row);
}

void expect_features(const std::string& game, const std::string& options, const std::string& moves,
                     const std::string& move, const std::map<std::string, double>& expected) {
  const auto play = play_after(game, options, moves);
  const auto& features = play->game().features();
  const MoveTable table = play->features();
  for (const auto& [name, value] : expected) {
    const auto column = std::ranges::find(features, name, &FeatureInfo::name) - features.begin();
    EXPECT_EQ(cell_of(*play, table, column, move), value) << game << ": " << name;
  }
}

TEST(Features, OfTakeAwayGames) {
  expect_features("nim", "heaps=3,5,7", "a1 c3", "b4",
                  {{"taken", 4},
                   {"heap", 2},
                   {"heap_size", 5},
                   {"left_in_heap", 1},
                   {"from_largest", 1},
                   {"total_after", 7},
                   {"heaps_after", 3},
                   {"nim_sum_after", 7},
                   {"own_last_taken", 1},
                   {"opponent_last_heap", 3}});
  expect_features("piles", "heaps=4,9", "", "ab4",
                  {{"from_both", 1},
                   {"heap", 3},
                   {"gap_after", 5},
                   {"heaps_after", 1},
                   {"opponent_last_taken", 0}});
  expect_features("muller-nim", "heaps=5,6 modulus=2 forbid=0", "", "b3x1",
                  {{"taken", 3}, {"ban", 2}, {"total_after", 8}});
  expect_features(
      "ducks-and-dinosaurs", "levels=3,4,5", "", "c3",
      {{"steps", 3}, {"quality", 3}, {"to_go_after", 1}, {"total_after", 6}, {"nim_sum_after", 0}});
  expect_features("enades", "start=50", "8", "25",
                  {{"base", 5},
                   {"number_after", 17},
                   {"last_digit", 7},
                   {"opponent_last", 8},
                   {"own_last", 0}});
  expect_features("keyboard", "start=30", "1", "5",
                  {{"number_after", 24}, {"is_largest", 1}, {"key_row", 2}});
  expect_features("kayles", "rows=9", "p3", "p5p6",
                  {{"standing", 8},
                   {"taken", 2},
                   {"groups_after", 3},
                   {"longest_after", 3},
                   {"opponent_last_skittle", 3}});
  expect_features("chomp", "rows=3 cols=4", "d2", "b2",
                  {{"eaten", 4},
                   {"squares", 10},
                   {"width", 4},
                   {"height", 3},
                   {"whole_lines", 0},
                   {"opponent_last_column", 4}});
}

TEST(Features, OfPathGames) {
  expect_features("cartesian-dash", "cols=3 rows=3", "a1 b1", "c2",
                  {{"column", 3},
                   {"row", 2},
                   {"step", 6},
                   {"opponent_last_step", 2},
                   {"ways_on", 1},
                   {"ways_to_left", 1},
                   {"ways_to_right", 0}});
}

TEST(Features, OfBoardGames) {
  expect_features("noughts-and-crosses", "", "a1 b2 b1", "c1",
                  {{"kind", 1},
                   {"blocks", 1},
                   {"threats", 1},
                   {"open_lines", 2},
                   {"column", 3},
                   {"own_last_row", 2}});
  expect_features("fifteen", "", "2 5 9", "4",
                  {{"move", 4}, {"blocks", 1}, {"is_lowest", 0}, {"opponent_last", 9}});
  expect_features("cube-noughts", "", "", "a2z4", {{"layer", 4}, {"outer_faces", 2}, {"row", 2}});
  expect_features(
      "dominoes", "rows=4 cols=4", "", "b2b3",
      {{"on_edge", 0}, {"is_upright", 1}, {"from_middle", 4}, {"replies", 17}, {"column", 2}});
  expect_features("dominoes", "rows=4 cols=4", "", "c2d2", {{"on_edge", 1}, {"is_upright", 0}});
  expect_features("cover-up", "", "", "a1b1a2b2", {{"piece", 3}, {"ways", 1}, {"on_edge", 1}});
  expect_features("l-game", "", "", "c1d1c2c3na1a3", {{"central", 2}, {"moves_neutral", 1}});
  expect_features(
      "fox-and-geese", "", "e8d7 b1c2 d7e6", "c2b3",
      {{"is_fox", 0}, {"same_piece", 1}, {"goes_right", 0}, {"from_fox", 3}, {"from_row", 2}});
  expect_features("dots-and-boxes", "rows=1 cols=2", "a1b1 a1a2 a2b2 b1c1 b2c2", "b1b2",
                  {{"boxes_won", 1}, {"third_sides", 1}, {"on_edge", 0}, {"lines_left", 2}});
  expect_features(
      "hex", "size=4", "b2 c2", "c1",
      {{"own_neighbours", 1}, {"opponent_neighbours", 1}, {"beside_last", 1}, {"player", 1}});
  expect_features("morris", "men=3", "a1 b2 b1", "c1",
                  {{"blocks", 1}, {"makes_mill", 0}, {"lines_meeting", 3}, {"own_neighbours", 1}});
  expect_features("wari", "cups=2 beads=1", "", "B", {{"beads", 1}, {"captured", 2}, {"cup", 2}});
  expect_features("sprouts", "dots=3", "ab", "cc",
                  {{"is_loop", 1},
                   {"uses_newest", 0},
                   {"splits_region", 1},
                   {"first_dot", 3},
                   {"opponent_last_second_dot", 2}});
}

TEST(Features, OfPuzzlesAndDiceGames) {
  expect_features("hanoi", "discs=3", "ac ab", "cb",
                  {{"disc", 1}, {"onto", 2}, {"to_goal", 0}, {"own_last_to_peg", 2}});
  expect_features("sorting", "start=3,2,1 move=any-two", "", "ac",
                  {{"left_card", 3}, {"out_of_order", 1}, {"home_gain", 2}, {"own_last_left", 0}});
  expect_features(
      "pig", "", "roll d45 hold roll d12 roll d34", "hold",
      {{"holds", 1}, {"turn_points", 10}, {"throws", 2}, {"banked", 0}, {"opponent_banked", 9}});
  expect_features(
      "subgame", "", "d9 a d2", "d",
      {{"digit", 2}, {"place_value", 10}, {"on_top", 0}, {"boxes_left", 4}, {"own_last_box", 1}});
}

TEST(Features, OfSearchesAndExperiments) {
  expect_features("pico-centro", "", "n285 n253", "n322",
                  {{"different_digits", 2},
                   {"new_digits", 0},
                   {"kept_digits", 2},
                   {"kept_places", 0},
                   {"last_pico", 2},
                   {"last_centro", 1}});
  expect_features(
      "fleet", "players=1", "fx0y0lx2y0ex4y0ex6y0tx0y5 x0y3 x0y1", "x0y2",
      {{"hits_beside", 1}, {"misses_beside", 1}, {"step", 1}, {"from_edge", 0}, {"last_hit", 1}});
  expect_features("colours", "", "bbrrbbrrggyyggyy row2", "col3",
                  {{"column", 3}, {"row", 0}, {"last_row", 2}, {"points", 7}, {"questions", 1}});
  expect_features("designer", "size=3", "cdcsssddd a1", "c2",
                  {{"column", 3}, {"row", 2}, {"step", 3}});
  // The first ray runs along the top row, far from the atom.
  expect_features(
      "black-box", "size=4 atoms=1", "a4 p1", "p6",
      {{"port", 6}, {"side", 2}, {"from_corner", 2}, {"last_port", 1}, {"last_exit", 12}});
  expect_features("sunflower", "model=1", "a1b1c1", "a1b0.5c1",
                  {{"changes", 1}, {"from_tallest", 1}, {"new_decimal", 1}});
  expect_features("bridge", "", "l1b1t1 l2b1t1", "l2b1t2",
                  {{"changes", 1}, {"tests_new_size", 1}, {"sizes_tested", 1}, {"prediction", 0}});
}

// How many times likelier one move is than another, under the first degree with this sentence.
double odds_under(const std::string& sentence, const Play& play, const std::string& one,
                  const std::string& other) {
  const auto& degrees = play.game().degrees();
  const auto column = std::ranges::find(degrees, sentence, &DegreeInfo::sentence) - degrees.begin();
  return std::exp(cell_of(play, *play.scores(), column, one) -
                  cell_of(play, *play.scores(), column, other));
}

TEST(Degrees, InPigTheOddsOfHoldingTurnAtTheThresholdButAWinIsTaken) {
  const auto odds = [](const std::string& options, const std::string& moves) {
    return odds_under("Holds at about 15 points.", *play_after("pig", options, moves), "hold",
                      "roll");
  };
  const double at_14 = odds("", "roll d55 roll d22");
  EXPECT_LT(at_14, 1);
  EXPECT_DOUBLE_EQ(odds("", "roll d55 roll d23"), 1 / at_14);
  EXPECT_LT(odds("", "roll d22"), 0.01);
  EXPECT_GT(odds("target=4", "roll d22"), 1000);
  EXPECT_EQ(chosen_by("hold-at-25", "pig", "", "roll d55 roll d55 roll d22"), MoveTexts{"roll"});
  EXPECT_EQ(chosen_by("hold-at-25", "pig", "", "roll d55 roll d55 roll d23"), MoveTexts{"hold"});
}

TEST(Degrees, InSubgameALossCountsAsAShareOfTheWorst) {
  // With a, b and e left, a 9 is 4 above an average digit, which is worth most in a and least in e.
  const auto play = play_after("subgame", "", "d1 d d5 c d9");
  EXPECT_DOUBLE_EQ(
      odds_under("Picks the best box for the digit, or one nearly as good.", *play, "a", "e"),
      std::exp(4));
  EXPECT_EQ(strategy_moves(*play, "roughly-best"), MoveTexts{"a"});
}

TEST(Degrees, InFleetAShotNextToAHitIsFavoured) {
  const auto play = play_after("fleet", "players=1", "fx0y0lx2y0ex4y0ex6y0tx0y5 x0y0");
  EXPECT_DOUBLE_EQ(odds_under("Shoots next to a hit.", *play, "x1y0", "x5y5"), std::exp(2));
  EXPECT_DOUBLE_EQ(odds_under("Shoots next to a hit.", *play, "x1y0", "x0y1"), 1);
}

TEST(Degrees, InAnExperimentEachFurtherChangeIsLessLikely) {
  const auto play = play_after("sunflower", "model=1", "a1b1c1");
  EXPECT_DOUBLE_EQ(odds_under("Changes one dose at a time.", *play, "a2b1c1", "a2b2c1"),
                   std::exp(2));
  EXPECT_DOUBLE_EQ(odds_under("Changes one dose at a time.", *play, "a2b1c1", "a2b2c2"),
                   std::exp(4));
}

}  // namespace
}  // namespace ludus::testing
