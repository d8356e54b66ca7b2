#include "protocols/model/plan.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/fractions/rational.h"
#include "protocols/steps/questions/question_step.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::Each;
using ::testing::Pair;

// A block of two of each of k conditions has (2k)! / 2^k orders: 6, and 90.
TEST(Blocks, EachIsBalancedAndEveryOrderOccursAcrossSeeds) {
  for (const auto& [conditions, orders] :
       {std::pair(std::vector<std::string>{"a", "b"}, 6), {{"a", "b", "c"}, 90}}) {
    const Design design{.conditions = conditions, .block = 2 * static_cast<int>(conditions.size())};
    for (const int block : {0, 1, 7}) {
      std::map<std::string, int> counts;
      for (int seed = 0; seed < 100 * orders; ++seed) {
        std::string order;
        for (int place = 0; place < design.block; ++place)
          order += condition_at(design, seed, "7B", block * design.block + place);
        for (const std::string& condition : conditions)
          ASSERT_EQ(std::ranges::count(order, condition[0]), 2) << order;
        ++counts[order];
      }
      EXPECT_EQ(std::ssize(counts), orders);
      EXPECT_THAT(counts, Each(Pair(::testing::_,
                                    ::testing::AllOf(::testing::Gt(55), ::testing::Lt(145)))));
    }
  }
}

TEST(LatinSquares, EachStepTakesEachPlaceAndFollowsEachOtherEquallyOften) {
  for (int size = 2; size <= 5; ++size) {
    Visit visit;
    for (int i = 0; i < size; ++i)
      visit.counterbalance.push_back(visit.steps.emplace_back(Step{std::to_string(i)}).id);
    std::map<std::pair<int, std::string>, int> places;
    std::map<std::string, int> neighbours;
    for (int turn = 0; turn < 2 * size; ++turn) {
      const auto order = step_order(visit, {}, "", turn);
      for (int place = 0; place < size; ++place) ++places[{place, order[place]}];
      for (int place = 1; place < size; ++place) ++neighbours[order[place - 1] + order[place]];
    }
    EXPECT_THAT(places, Each(Pair(::testing::_, 2))) << size;
    EXPECT_THAT(neighbours, Each(Pair(::testing::_, 2))) << size;
  }
}

TEST(Tests, AreShuffledBySeed) {
  std::string items;
  for (const char id : {'a', 'b', 'c'})
    items += std::string("{ id = '") + id + "', kind = 'number', prompt = '?', answer = 1 },";
  const Protocol protocol =
      protocol_with_step("kind = 'test'\nshuffle = true\nitem = [" + items + "]");
  const auto order = [&](int seed) {
    Random random(seed);
    return protocol.steps()[0]->as<QuestionStep>()->deal("", "", random);
  };
  std::set<std::vector<std::string>> orders;
  for (int seed = 0; seed < 50; ++seed) orders.insert(order(seed));
  EXPECT_EQ(orders.size(), 6U);
  EXPECT_EQ(order(3), order(3));
}

TEST(Rationals, AreReadExactlyHoweverWritten) {
  for (const char* text : {"3/2", "6 / 4", "1 1/2", "1.5", "1,50"})
    EXPECT_EQ(parse_rational(text), (Rational{3, 2})) << text;
  EXPECT_EQ(parse_rational("-1 1/4"), (Rational{-5, 4}));
  EXPECT_EQ(parse_rational("0.\t5"), std::nullopt);
  EXPECT_EQ(parse_rational(".05"), (Rational{1, 20}));
  EXPECT_EQ(parse_rational("0/7"), (Rational{0, 1}));
  for (const char* text : {"", "1/0", "1/2/3", "1.3/5", "1 2", "1.-5", "half", "1.", "999999999"})
    EXPECT_EQ(parse_rational(text), std::nullopt) << text;
}

}  // namespace
}  // namespace ludus::testing
