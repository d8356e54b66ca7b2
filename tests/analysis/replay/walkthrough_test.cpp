#include "analysis/replay/walkthrough.h"

#include <gmock/gmock.h>

namespace ludus::testing {
namespace {

// On 2 by 2, a1 loses: so its frame shows the board as it was before.
TEST(Walkthrough, EndsByTellingWhoResigned) {
  const auto start = std::make_shared<PlayStart>(
      PlayStart{.game = "hex", .options = "size=2", .sides = {{1, 1}, {2, 2}}});
  const std::vector<Event> events = {
      {.kind = EventKind::play, .play = 1, .start = start},
      {.kind = EventKind::move, .play = 1, .seat = 1, .player = 1, .value = "a1"},
      {.kind = EventKind::give_up, .play = 1, .seat = 2, .player = 2, .item = "resign"}};
  const GradedPlay play = grade_play(plays_in(events).at(0), 1, 1, nullptr);
  const auto frames = walk_through(play, {"Sam", "Zoë"}, Language());
  ASSERT_EQ(frames.size(), 3U);
  EXPECT_EQ(frames[1].grade, Grade::error);
  EXPECT_EQ(frames[2].caption, "Zoë resigned.");
  EXPECT_FALSE(play.gave_up);
}

}  // namespace
}  // namespace ludus::testing
