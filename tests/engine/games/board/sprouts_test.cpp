#include "engine/games/board/sprouts/sprouts.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/games/board/sprouts/picture.h"
#include "engine/play/taps.h"
#include "tests/support/errors.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using sprouts::Curve;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::set<int> lengths_of_play(const std::string& options, int plays) {
  std::set<int> lengths;
  Random random(1);
  for (int i = 0; i < plays; ++i) {
    const auto play = play_after("sprouts", options);
    while (!play->over()) play->apply(play->random_move(random));
    lengths.insert(play->ply_count());
  }
  return lengths;
}

TEST(Sprouts, LastsFromTwiceItsDotsToOneShortOfThreeTimes) {
  EXPECT_THAT(lengths_of_play("dots=2", 200), ElementsAre(4, 5));
  EXPECT_THAT(lengths_of_play("dots=3", 2000), ElementsAre(6, 7, 8));
}

TEST(Sprouts, BrusselsAlwaysLastsTheSame) {
  for (int dots = 1; dots <= 4; ++dots) {
    EXPECT_THAT(lengths_of_play("brussels=true dots=" + std::to_string(dots), 50),
                ElementsAre(5 * dots - 2));
  }
  EXPECT_THAT(error_from([] { open_game("sprouts", "brussels=true dots=5"); }),
              HasSubstr("Choose from 1 to 4"));
}

TEST(Sprouts, Habits) {
  const auto play = play_after("sprouts");
  EXPECT_EQ(strategy_moves(*play, "join-plainly"), MoveTexts({"ab", "ac", "bc"}));
  EXPECT_EQ(strategy_moves(*play, "trap-a-dot"), MoveTexts({"aaxb", "bbxa", "ccxa"}));
}

// With two dots, a is at (314, 254) and b at (646, 254).
class SproutsPen : public ::testing::Test {
 protected:
  std::string draw(const Curve& stroke) {
    const StrokeReading reading = play->read_stroke(stroke);
    if (!reading.move.empty()) play->apply(reading.move, reading.attachment);
    return reading.move + reading.problem;
  }
  Shape shape(const std::string& id) const {
    const Scene scene = play->scene(1, numbered_players(play->game()));
    return *std::ranges::find(scene.shapes, id, &Shape::id);
  }

  std::unique_ptr<Play> play = play_after("sprouts", "dots=2");
};

TEST_F(SproutsPen, SnapsAStrokeThatFallsShortOrOvershoots) {
  EXPECT_EQ(draw({{622, 240}, {480, 100}, {330, 240}, {298, 270}}), "ab");
  EXPECT_EQ(shape("line-0").points.front(), (Point{314, 254}));
  EXPECT_EQ(shape("line-0").points.back(), (Point{646, 254}));
  EXPECT_NEAR(shape("line-0").box.y, 100, 6);
}

TEST_F(SproutsPen, KnowsWhichSideOfALoopADotIsOn) {
  EXPECT_EQ(draw({{314, 254}, {500, 120}, {800, 254}, {500, 400}, {314, 254}}), "aa");
  const std::string inside = play->read_stroke(Curve{{314, 254}, {646, 254}}).move;
  EXPECT_THAT(inside, ::testing::MatchesRegex("a[12]b"));
  EXPECT_THAT(draw({{314, 254}, {200, 100}, {600, 90}, {646, 254}}), HasSubstr("crosses another"));
}

TEST_F(SproutsPen, SaysWhatIsWrongAndChangesNothing) {
  EXPECT_THAT(draw({{314, 254}, {480, 100}}), HasSubstr("on a dot"));
  EXPECT_THAT(draw({{314, 254}, {320, 260}}), HasSubstr("too short"));
  EXPECT_THAT(draw({{314, 254}, {550, 150}, {400, 120}, {646, 254}}), HasSubstr("crosses itself"));
  EXPECT_THAT(draw({{314, 254}, {760, 254}, {500, 100}, {314, 254}}), HasSubstr("through a dot"));
  EXPECT_EQ(draw({{314, 254}, {646, 254}}), "ab");
  EXPECT_THAT(draw({{480, 254}, {430, 150}, {530, 150}, {480, 254}}), HasSubstr("two free ends"));
  EXPECT_EQ(draw({{314, 254}, {200, 200}, {200, 300}, {314, 254}}), "aa");
  EXPECT_THAT(draw({{314, 254}, {480, 100}, {646, 254}}), HasSubstr("full"));
  EXPECT_EQ(play->ply_count(), 2);
}

TEST_F(SproutsPen, AStrokeThatDoesNotFitItsMoveIsDrawnAfresh) {
  play->apply("aa", "314,254 646,254");
  EXPECT_EQ(shape("line-0").points.back(), (Point{314, 254}));
}

bool cross(Point a, Point b, Point c, Point d) {
  const auto side = [](Point from, Point to, Point at) {
    return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
  };
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

int crossings(const Curve& one, const Curve& other) {
  int found = 0;
  for (std::size_t i = 1; i < one.size(); ++i) {
    for (std::size_t j = 1; j < other.size(); ++j)
      found += cross(one[i - 1], one[i], other[j - 1], other[j]) ? 1 : 0;
  }
  return found;
}

// If the regions that the rules keep were not those on the paper, some move would have no curve.
void expect_every_move_can_be_drawn(const std::string& options, int seed,
                                    const std::vector<Curve>& strokes = {}) {
  const sprouts::Sprouts game(options_for("sprouts", options));
  std::vector<sprouts::Sprouts::Ply> history;
  Random random(seed);
  for (auto position = game.start(); !game.over(position);) {
    std::vector<sprouts::Move> moves;
    game.list_moves(position, moves);
    const auto picture = game.picture_after(history);
    for (const sprouts::Move& move : moves) {
      ASSERT_TRUE(route(*picture, position, move)) << options << " " << game.move_text(move);
    }
    history.push_back({position, random.pick(moves), game.to_move(position)});
    if (history.size() <= strokes.size()) {
      const StrokeReading read = game.read_stroke(
          {position, std::span(history).first(history.size() - 1)}, strokes[history.size() - 1]);
      ASSERT_EQ(read.problem, "");
      history.back().attachment = read.attachment;
      history.back().move = *std::ranges::find_if(
          moves, [&](const auto& move) { return game.move_text(move) == read.move; });
    }
    position = game.play(position, history.back().move);
  }
  const auto picture = game.picture_after(history);
  EXPECT_FALSE(picture->is_sketch);
  for (std::size_t i = 0; i < picture->lines.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j)
      EXPECT_EQ(crossings(picture->lines[i], picture->lines[j]), 0);
  }
}

TEST(Sprouts, TheComputerCanDrawEveryMove) {
  expect_every_move_can_be_drawn("dots=3", 1);
  expect_every_move_can_be_drawn("dots=4", 1);
  expect_every_move_can_be_drawn("dots=2 brussels=true", 1);
}

// The computer's loop puts i almost on top of a, and only those two can be joined.
TEST(Sprouts, TheTargetsOfCloseDotsDoNotHideEachOther) {
  const auto play = play_after("sprouts", "dots=3", "bc bd1 b1c c2e1 f2g2 aa");
  const auto targets = play->scene(1, numbered_players(play->game())).targets;
  ASSERT_EQ(targets.size(), 2U);
  EXPECT_FALSE(targets[0].box.holds(targets[1].box.centre()));
  EXPECT_FALSE(targets[1].box.holds(targets[0].box.centre()));
}

// A spiral round b, whose turns are two units apart.
TEST(Sprouts, TheComputerCanDrawThroughAPupilsNarrowGaps) {
  const Curve spiral = {{314, 254}, {500, 100}, {800, 100}, {800, 400}, {502, 400},
                        {502, 102}, {798, 102}, {798, 398}, {560, 398}, {646, 254}};
  expect_every_move_can_be_drawn("dots=2", 0, {spiral});
}

}  // namespace
}  // namespace ludus::testing
