#include "app/host/partners/draw.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace ludus::testing {
namespace {

std::set<std::string> drawn(const std::vector<Seeker>& seekers, Random& random) {
  std::set<std::string> pairs;
  for (const auto& [one, other] : draw_partners(seekers, random))
    pairs.insert(std::min(one, other) + std::max(one, other));
  return pairs;
}

TEST(Draw, GivesEachPairingAnEqualChance) {
  Random random(1);
  std::map<std::string, int> counts;
  for (int draw = 0; draw < 3000; ++draw)
    ++counts[*drawn({{"a", 3}, {"b", 2}, {"c", 1}, {"d", 0}}, random).begin()];
  // A third each, with a standard deviation of 26.
  for (const char* pair : {"ab", "ac", "ad"}) EXPECT_NEAR(counts[pair], 1000, 100) << pair;
}

TEST(Draw, WaitsForOthersAndDoesNotLeaveOutTheSamePupilTwice) {
  Random random(1);
  EXPECT_TRUE(drawn({{"a", 2}, {"b", 2}}, random).empty());
  for (int draw = 0; draw < 20; ++draw)
    EXPECT_EQ(drawn({{"a", 9}, {"b", 1}, {"c", 1}}, random).begin()->front(), 'a');
}

TEST(Draw, AllowsAWiderGapOfLevelsTheLongerAPupilWaits) {
  Random random(1);
  const auto after = [&](int seconds) {
    return drawn({{"a", seconds, 0}, {"b", seconds, 4}, {"c", seconds, 4}, {"d", seconds, 2}},
                 random);
  };
  EXPECT_THAT(after(9), ::testing::ElementsAre("bc"));
  EXPECT_THAT(after(10), ::testing::ElementsAre("ad", "bc"));
}

}  // namespace
}  // namespace ludus::testing
