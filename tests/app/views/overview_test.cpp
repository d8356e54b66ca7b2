#include "app/views/overview.h"

#include <gtest/gtest.h>

namespace ludus::views {
namespace {

using namespace std::chrono_literals;

const std::chrono::steady_clock::time_point now(1h);

Tile tile_after(std::chrono::seconds quiet, std::chrono::seconds unheard, bool is_paused = false) {
  const PupilRow row{.presence = server::Presence{.step = "Nim",
                                                  .progress = "Game 2",
                                                  .last_input = now - quiet,
                                                  .last_contact = now - unheard}};
  return tile_for(row, "lesson", is_paused, now);
}

TEST(Tiles, TellThinkingFromIdleFromCutOff) {
  EXPECT_EQ(tile_after(60s, 5s).state, Tile::State::working);
  EXPECT_EQ(tile_after(60s, 5s).doing, "Nim · Game 2");
  EXPECT_EQ(tile_after(185s, 5s).news, "Quiet for 3 min");
  EXPECT_EQ(tile_after(185s, 5s, true).state, Tile::State::working);
  EXPECT_EQ(tile_after(185s, 40s).state, Tile::State::cut_off);
}

TEST(LikelyVisit, MovesOnOnceMostOfTheClassHasFinished) {
  const Overview overview{.visits = {{"one"}, {"two"}}};
  const PupilRow done{.visits_begun = {"one"}, .visits_completed = {"one"}};
  EXPECT_EQ(likely_visit(overview, {"7B", {done, {}, {}}}), "one");
  EXPECT_EQ(likely_visit(overview, {"7B", {done, done, {}}}), "two");
  EXPECT_EQ(likely_visit(overview, {"7B", {{}}, {"two"}}), "two");
}

}  // namespace
}  // namespace ludus::views
