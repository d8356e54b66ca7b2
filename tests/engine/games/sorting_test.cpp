#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "engine/games/catalogue.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;

TEST(Sorting, TheFewestMovesAreTheKnownOnes) {
  const auto fewest = [](const std::string& options) {
    return -play_after("sorting", options)->solve().value.worth;
  };
  const std::string backwards = "start=8,7,6,5,4,3,2,1";
  EXPECT_EQ(fewest(backwards), 8 * 7 / 2);
  EXPECT_EQ(fewest(backwards + " move=any-two"), 4);
  EXPECT_EQ(fewest(backwards + " move=reverse"), 1);
  EXPECT_EQ(fewest("start=2,3,4,5,6,7,8,1 move=any-two"), 7);
  // Gollan's permutation needs the most reversals possible, n - 1.
  EXPECT_EQ(fewest("start=3,1,5,2,7,4,8,6 move=reverse"), 7);
}

TEST(Sorting, StrategiesFetchACardOrBubbleAlong) {
  EXPECT_EQ(chosen_by("first-misplaced", "sorting", "", ""), MoveTexts{"de"});
  EXPECT_EQ(chosen_by("first-misplaced", "sorting", "move=any-two", ""), MoveTexts{"ae"});
  EXPECT_EQ(chosen_by("first-misplaced", "sorting", "move=reverse", "ae"), MoveTexts{"bc"});
  EXPECT_EQ(chosen_by("bubble", "sorting", "", ""), MoveTexts{"bc"});
  EXPECT_EQ(chosen_by("bubble", "sorting", "", "bc"), MoveTexts{"cd"});
  EXPECT_EQ(chosen_by("bubble", "sorting", "", "bc cd de ef"), MoveTexts{"ab"});
}

MoveTexts marks(const std::string& options) {
  const Scene picture = open_game("sorting", options)->theory_picture().value();
  MoveTexts marked;
  for (const Shape& shape : picture.shapes) {
    if (shape.id.starts_with("mark-")) marked.insert(shape.id.substr(5));
  }
  return marked;
}

TEST(Sorting, TheMatrixRepeatsItselfInLexicalOrder) {
  // 123 132 213 231 312 321
  const MoveTexts three = {"0-1", "0-2", "1-0", "1-4", "2-0", "2-3",
                           "3-2", "3-5", "4-1", "4-5", "5-3", "5-4"};
  EXPECT_EQ(marks("start=2,1,3"), three);
  EXPECT_TRUE(std::ranges::includes(marks("start=2,1,3,4"), three));
}

TEST(Sorting, JohnsonTrotterOrderGoesOneSwapAtATime) {
  const MoveTexts marked = marks("order=johnson-trotter");
  EXPECT_EQ(marked.size(), 120U * 4);
  for (int row = 1; row < 120; ++row) {
    EXPECT_TRUE(marked.contains(fmt::format("{}-{}", row - 1, row))) << row;
  }
}

TEST(Sorting, TheStartMustBeAShuffledRow) {
  EXPECT_THAT(refusal("sorting", "start=1,2,3"), HasSubstr("sorted already"));
  EXPECT_THAT(refusal("sorting", "start=3,1,1"), HasSubstr("from 1 to 3 once"));
  EXPECT_THAT(refusal("sorting", "start=9,8,7,6,5,4,3,2,1"), HasSubstr("up to 8"));
}

}  // namespace
}  // namespace ludus::testing
