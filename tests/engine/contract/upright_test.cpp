// What every game's scenes must do on a phone, and under a finger.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "engine/core/arrangement.h"
#include "engine/play/taps.h"
#include "tests/engine/contract/game_contract.h"

namespace ludus::testing {
namespace {

// What a phone of 390 by 750 leaves between the header and the footer.
constexpr Box phone{0, 0, 384, 590};

// The mover's scene and a few of its drafts, or the last scene of a play.
void for_each_scene(const Play& play, Random& random,
                    const std::function<void(const Scene&)>& check) {
  const auto names = numbered_players(play.game());
  const int viewer = awaits_player(play) ? play.to_move() : 1;
  std::string draft;
  for (int taps = 0; taps < 3; ++taps) {
    SCOPED_TRACE("draft: " + draft);
    const Scene scene = play.scene(viewer, names, draft);
    check(scene);
    if (scene.targets.empty()) return;
    draft = random.pick(scene.targets).draft;
    if (draft.empty()) return;
  }
}

bool is_control(const Scene& scene, const Target& target) {
  return std::ranges::any_of(scene.parts, [&](const ScenePart& part) {
    return part.role == ScenePart::Role::controls &&
           std::ranges::any_of(part.boxes, [&](Box box) { return box.holds(target.box.centre()); });
  });
}

void expect_fits_a_phone(const Scene& scene) {
  ASSERT_GT(std::ranges::count(scene.parts, ScenePart::Role::board, &ScenePart::role), 0);
  const Scene shown = arrange_scene(scene, phone.width, phone.height).scene;
  std::set<std::string> ids;
  for (const Shape& shape : shown.shapes) ids.insert(shape.id);
  for (const Shape& shape : scene.shapes) {
    EXPECT_TRUE(shape.text.empty() || ids.contains(shape.id)) << shape.id << " is in no part";
  }
  ASSERT_EQ(shown.targets.size(), scene.targets.size()) << "a target is in no part";
  for (std::size_t index = 0; index < shown.targets.size(); ++index) {
    const Target& target = shown.targets[index];
    EXPECT_EQ(spanning(target.box, phone.inset(-1)), phone.inset(-1)) << target.id;
    EXPECT_EQ(target.ghost.shapes.empty(), scene.targets[index].ghost.shapes.empty()) << target.id;
    if (is_control(scene, scene.targets[index])) {
      EXPECT_GE(std::min(target.box.width, target.box.height), 40) << target.id;
    }
  }
}

TEST_P(GameContract, APhoneShowsEveryWordAndTargetAndControlsNeedOnlyOneTap) {
  for_each_position(
      [](const Play& play, Random& random) { for_each_scene(play, random, expect_fits_a_phone); });
}

TEST_P(GameContract, APieceThatIsPickedUpCanBeDraggedAndAPlacementIsShown) {
  for_each_position([](const Play& play, Random& random) {
    for_each_scene(play, random, [&](const Scene& scene) {
      for (const Target& target : scene.targets) {
        EXPECT_TRUE(target.kind != Target::Kind::placement || !target.ghost.shapes.empty());
        // A second tap on a piece may put it down.
        if (target.kind != Target::Kind::piece || !scene.held.empty()) continue;
        const Scene next = play.scene(play.to_move(), numbered_players(play.game()), target.draft);
        EXPECT_TRUE(std::ranges::any_of(next.shapes, [&](const Shape& one) {
          return next.is_held(one);
        })) << target.id;
      }
    });
  });
}

// A place that could be tapped a move ago is where a pupil is likeliest to tap in vain.
TEST_P(GameContract, APlaceThatCanNoLongerBeTappedSaysWhy) {
  const auto game = open_game(GetParam());
  const auto names = numbered_players(*game);
  Random random(1);
  std::vector<Target> earlier;
  for (const auto play = game->start(); !play->over() && play->ply_count() < 30;
       play->apply(play->random_move(random))) {
    if (play->to_move() != 1) continue;
    const Scene scene = play->scene(1, names);
    std::vector<Box> answering;
    for (const Target& target : scene.targets) answering.push_back(target.box);
    for (const Scene::Refusal& refusal : scene.refusals) {
      EXPECT_FALSE(refusal.reason.empty());
      answering.insert(answering.end(), refusal.boxes.begin(), refusal.boxes.end());
    }
    for (const Target& was : earlier) {
      EXPECT_TRUE(
          std::ranges::any_of(answering, [&](Box box) { return box.holds(was.box.centre()); }))
          << was.id << " after " << play->ply_count() << " moves";
    }
    EXPECT_TRUE(play->scene(1, names, "", {.is_still = true}).refusals.empty());
    earlier = scene.targets;
  }
}

}  // namespace
}  // namespace ludus::testing
